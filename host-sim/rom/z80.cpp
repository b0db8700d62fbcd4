#include "host-sim/rom/z80.hpp"

#include <z80ex/z80ex.h>

#include <algorithm>

namespace msx2kit::sim {
namespace {

constexpr std::uint8_t nop = 0x00, halt = 0x76, ei = 0xFB;
constexpr TStates halt_t_states = 5;  // a halted Z80 runs NOPs

Step::StackUse find_stack_use(const Step& step, std::uint16_t sp_before) {
    using enum Step::StackUse;
    const std::uint8_t opcode = step.opcode;
    if (step.prefix == 0xCB) return none;
    if (step.prefix == 0xED) return opcode == 0x7B ? load : (opcode & 0xC7) == 0x45 ? ret : none;
    if (opcode == 0x31 || opcode == 0xF9) return load;
    if (opcode == 0xE3) return exchange;
    if (step.sp == sp_before || opcode < 0xC0) return none;
    if ((opcode & 0xCF) == 0xC5) return push;
    if ((opcode & 0xCF) == 0xC1) return pop;
    return step.writes.empty() ? ret : call;
}

void note_register_write(vdp::V9938& chip, PortAccess& access) {
    constexpr int indirect_pointer = 17;
    const bool direct = access.port == port::vdp_control && chip.control_half_written() && access.value >> 6 == 2;
    if (!direct && access.port != port::vdp_indirect) return;
    access.vdp_register = (direct ? access.value : chip.peek_register(indirect_pointer)) & 0x3F;
    chip.run_until(to_cycles(access.time));
    access.command_running = chip.command_running();
}

}  // namespace

class Z80::Core {
public:
    explicit Core(const Bus& wired_to) : bus(wired_to) { watch_interrupt_line(); }
    Core(const Core& other);
    Core& operator=(const Core&) = delete;
    ~Core() { z80ex_destroy(cpu_); }

    void run_until(TStates time);
    const Step& step(TStates time);
    std::uint16_t get(Z80_REG_T name) const { return z80ex_get_reg(cpu_, name); }

    TStates now = 0;
    Bus bus;

private:
    static Core& self(void* core) { return *static_cast<Core*>(core); }
    static Z80EX_BYTE read(Z80EX_CONTEXT*, Z80EX_WORD address, int m1, void* core);
    static void write(Z80EX_CONTEXT*, Z80EX_WORD address, Z80EX_BYTE value, void* core);
    static Z80EX_BYTE in(Z80EX_CONTEXT*, Z80EX_WORD port, void* core);
    static void out(Z80EX_CONTEXT*, Z80EX_WORD port, Z80EX_BYTE value, void* core);
    static Z80EX_BYTE read_vector(Z80EX_CONTEXT*, void*) { return 0xFF; }
    static Z80EX_BYTE read_and_record(Z80EX_CONTEXT* cpu, Z80EX_WORD address, int m1, void* core);
    static void write_and_record(Z80EX_CONTEXT* cpu, Z80EX_WORD address, Z80EX_BYTE value, void* core);

    TStates port_time() const { return now + z80ex_op_tstate(cpu_); }
    void after_port_access(const PortAccess& access);
    void watch_interrupt_line();
    void set_recording(bool on);
    bool accept_interrupt();
    bool wait_in_halt(TStates time);

    Z80EX_CONTEXT* cpu_ = z80ex_create(read, this, write, this, in, this, out, this, read_vector, this);
    TStates interrupt_time_ = 0;
    TStates next_look_ = 0;   // until then, nothing but instructions can happen
    bool listening_ = false;  // whether `next_look_` must heed the interrupt line
    bool recording_ = false;
    Step step_;
};

// libz80ex cannot set what lingers after HALT, EI or a prefix, so the copy runs that opcode once more.
// Only MEMPTR is lost, which shows in two undocumented flags until the next jump.
Z80::Core::Core(const Core& other) : now(other.now), bus(other.bus), interrupt_time_(other.interrupt_time_) {
    std::uint8_t last = z80ex_last_op_type(other.cpu_);
    if (z80ex_doing_halt(other.cpu_) != 0) last = halt;
    if (last == nop && other.get(regIFF1) != 0 && z80ex_int_possible(other.cpu_) == 0) last = ei;
    const auto read_last = [](Z80EX_CONTEXT*, Z80EX_WORD, int, void* opcode) {
        return *static_cast<Z80EX_BYTE*>(opcode);
    };
    z80ex_set_memread_callback(cpu_, read_last, &last);
    z80ex_step(cpu_);
    z80ex_set_memread_callback(cpu_, read, this);
    for (int name = regAF; name <= regIFF2; ++name) {
        z80ex_set_reg(cpu_, static_cast<Z80_REG_T>(name), other.get(static_cast<Z80_REG_T>(name)));
    }
}

void Z80::Core::run_until(TStates time) {
    set_recording(false);
    watch_interrupt_line();
    while (now < time) {
        if (accept_interrupt() || wait_in_halt(time)) continue;
        listening_ = get(regIFF1) != 0;
        next_look_ = listening_ ? std::min(time, interrupt_time_) : time;
        do {
            const int t_states = z80ex_step(cpu_);
            now += t_states;
        } while (now < next_look_);
    }
    // An instruction has at most one prefix that counts, so this ends even in a run of prefixes.
    if (z80ex_last_op_type(cpu_) != 0) {
        const int t_states = z80ex_step(cpu_);
        now += t_states;
    }
}

const Step& Z80::Core::step(TStates time) {
    set_recording(true);
    const std::uint16_t sp_before = get(regSP);
    step_ = {.at = bus.memory.locate(get(regPC)), .start = now};
    if (accept_interrupt()) {
        step_.kind = Step::Kind::interrupt;
        step_.stack_use = Step::StackUse::call;
    } else if (wait_in_halt(time)) {
        step_.kind = Step::Kind::halted;
    } else {
        do {
            step_.prefix = z80ex_last_op_type(cpu_);
            const int t_states = z80ex_step(cpu_);
            now += t_states;
        } while (step_.prefix == 0 && z80ex_last_op_type(cpu_) != 0);
    }
    step_.sp = get(regSP);
    step_.next = bus.memory.locate(get(regPC));
    step_.end = now;
    if (step_.kind == Step::Kind::instruction) step_.stack_use = find_stack_use(step_, sp_before);
    return step_;
}

bool Z80::Core::accept_interrupt() {
    if (now < interrupt_time_) return false;
    const int t_states = z80ex_int(cpu_);
    now += t_states;
    return t_states != 0;
}

bool Z80::Core::wait_in_halt(TStates time) {
    if (z80ex_doing_halt(cpu_) == 0) return false;
    const TStates end = get(regIFF1) != 0 ? std::min(time, interrupt_time_) : time;
    const TStates nops = std::max<TStates>(1, (end - now + halt_t_states - 1) / halt_t_states);
    now += nops * halt_t_states;
    z80ex_set_reg(cpu_, regR, (get(regR) + nops) & 0x7F);
    return true;
}

void Z80::Core::watch_interrupt_line() {
    interrupt_time_ = to_t_states(bus.vdp.interrupt_time());
    if (listening_) next_look_ = std::min(next_look_, interrupt_time_);
}

void Z80::Core::set_recording(bool on) {
    if (on == recording_) return;
    recording_ = on;
    z80ex_set_memread_callback(cpu_, on ? read_and_record : read, this);
    z80ex_set_memwrite_callback(cpu_, on ? write_and_record : write, this);
}

Z80EX_BYTE Z80::Core::read(Z80EX_CONTEXT*, Z80EX_WORD address, int m1, void* core) {
    Core& z80 = self(core);
    const std::uint8_t value = z80.bus.memory.read(address);
    z80.now += m1;  // the MSX's wait state
    if ((value == halt || value == ei) && m1 != 0) [[unlikely]]
        z80.next_look_ = 0;
    return value;
}

void Z80::Core::write(Z80EX_CONTEXT*, Z80EX_WORD address, Z80EX_BYTE value, void* core) {
    self(core).bus.memory.write(address, value);
}

Z80EX_BYTE Z80::Core::read_and_record(Z80EX_CONTEXT* cpu, Z80EX_WORD address, int m1, void* core) {
    Core& z80 = self(core);
    const std::uint8_t value = read(cpu, address, m1, core);
    // PC has stepped past an opcode or an operand by the time that it is read.
    const bool own_byte = static_cast<std::uint16_t>(address + 1) == z80.get(regPC);
    if (m1 != 0) z80.step_.opcode = value;
    if (m1 == 0 && !own_byte) z80.step_.reads.add({z80.bus.memory.locate(address), value});
    return value;
}

void Z80::Core::write_and_record(Z80EX_CONTEXT* cpu, Z80EX_WORD address, Z80EX_BYTE value, void* core) {
    Core& z80 = self(core);
    z80.step_.writes.add({z80.bus.memory.locate(address), value});
    write(cpu, address, value, core);
}

Z80EX_BYTE Z80::Core::in(Z80EX_CONTEXT*, Z80EX_WORD port, void* core) {
    Core& z80 = self(core);
    PortAccess access{.port = static_cast<std::uint8_t>(port), .time = z80.port_time()};
    access.value = z80.bus.in(access.port, access.time);
    z80.after_port_access(access);
    return access.value;
}

void Z80::Core::out(Z80EX_CONTEXT*, Z80EX_WORD port, Z80EX_BYTE value, void* core) {
    Core& z80 = self(core);
    PortAccess access{static_cast<std::uint8_t>(port), value, true, z80.port_time()};
    if (z80.recording_) note_register_write(z80.bus.vdp, access);
    z80.bus.out(access.port, value, access.time);
    z80.after_port_access(access);
}

void Z80::Core::after_port_access(const PortAccess& access) {
    if (access.port == port::vdp_control || access.port == port::vdp_indirect) watch_interrupt_line();
    if (recording_) step_.port = access;
}

Z80::Z80(const Bus& bus) : core_(std::make_unique<Core>(bus)) {}
Z80::Z80(const Z80& other) : core_(std::make_unique<Core>(*other.core_)) {}
Z80::~Z80() = default;

void Z80::run_until(TStates time) {
    core_->run_until(time);
}

const Step& Z80::step(TStates time) {
    return core_->step(time);
}

TStates Z80::now() const {
    return core_->now;
}

std::uint16_t Z80::pc() const {
    return core_->get(regPC);
}

std::uint16_t Z80::sp() const {
    return core_->get(regSP);
}

std::uint8_t Z80::a() const {
    return core_->get(regAF) >> 8;
}

Z80::Registers Z80::registers() const {
    const auto get = [this](Z80_REG_T name) { return core_->get(name); };
    return {get(regAF), get(regBC), get(regDE), get(regHL),
            get(regIX), get(regIY), get(regSP), {get(regAF_), get(regBC_), get(regDE_), get(regHL_)}};
}

int Z80::interrupt_mode() const {
    return core_->get(regIM);
}

Bus& Z80::bus() {
    return core_->bus;
}

const Bus& Z80::bus() const {
    return core_->bus;
}

}  // namespace msx2kit::sim
