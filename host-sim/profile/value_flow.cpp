#include "host-sim/profile/value_flow.hpp"

#include <utility>

namespace msx2kit::sim {
namespace {

/// For so long after it switches slots, a program is taken to be looking for what they hold.
constexpr TStates probe_t_states = 1000;
constexpr std::uint16_t first_in_page_3 = 0xC000, last_address = 0xFFFF;

bool switches_slots(const Step& step) {
    if (step.port) return step.port->write && step.port->port == port::slots;
    return !step.writes.empty() && step.writes.begin()->location.address == last_address;
}

}  // namespace

/// Opcodes are taken apart as bits xx yyy zzz, where y and z number B, C, D, E, H, L, (HL) and A.
class ValueFlow::Instruction {
public:
    Instruction(ValueFlow& flow, const Step& step, const Z80& z80)
        : flow_(flow),
          step_(step),
          z80_(z80),
          index_(step.prefix == 0xDD   ? flow.ix_
                 : step.prefix == 0xFD ? flow.iy_
                                       : flow.main_.hl),
          a_(flow.main_.af.high),
          f_(flow.main_.af.low) {}

    std::optional<Decision> follow() {
        if (step_.at.device == Device::ram) decide(Kind::instruction, flow_.taint_at(step_.at));
        const int opcode = step_.opcode, y = opcode >> 3 & 7, z = opcode & 7;
        if (step_.prefix == 0xED) {
            if (opcode >> 6 == 1) extended(y, z);
            if (opcode >> 5 == 5 && z < 4) block(z, y >= 6);
        } else if (step_.prefix == 0xCB) {
            bits(opcode, z);
        } else if (opcode == 0xCB) {
            bits(code_byte(3), in_memory);
        } else if (opcode < 0x40) {
            first_quarter(y, z);
        } else if (opcode < 0x80) {
            if (y != z) set(y, get(z, y == in_memory), z == in_memory);
        } else if (opcode < 0xC0) {
            calculate(y, z);
        } else {
            last_quarter(y, z);
        }
        if (step_.stack_use == Step::StackUse::call) store_pair({});
        if (step_.stack_use == Step::StackUse::ret) decide(Kind::jump, load_pair());
        return decision_;
    }

    void store_pair(Pair value) {
        const MemoryAccess* writes = step_.writes.begin();
        const bool high_first =
            static_cast<std::uint16_t>(writes[0].location.address - writes[1].location.address) == 1;
        store(high_first ? value.high : value.low, 0);
        store(high_first ? value.low : value.high, 1);
    }

private:
    using Kind = Decision::Kind;
    static constexpr int in_memory = 6, accumulator = 7, in_code = 8;

    void first_quarter(int y, int z) {
        if (z == 0) {
            if (y == 1) std::swap(flow_.main_.af, flow_.other_.af);
            if (y == 2) decide(Kind::jump, flow_.main_.bc.high);
            if (y >= 4) test_condition(y - 4);
        } else if (z == 1) {
            y % 2 == 0 ? void(pair(y / 2) = {}) : add_pair(y / 2, {}, flag::carry);
        } else if (z == 2) {
            if (y < 4) decide(Kind::address, pair(y / 2));
            if (y / 2 == 2) return move_pair(index_, y % 2 != 0);
            y % 2 != 0 ? void(a_ = load()) : store(a_);
        } else if (z == 3) {
            pair(y / 2) = carried(pair(y / 2));
        } else if (z == 4 || z == 5) {
            const Taint result = carried_up(get(y));
            set(y, result);
            set_flags(flags_of(result), ~flag::carry);
        } else if (z == 6) {
            set(y, {});
        } else {
            adjust_accumulator(y);
        }
    }

    void adjust_accumulator(int y) {
        constexpr int daa = 4, scf = 6;
        if (y < daa) {
            const auto [result, flags] = taint_of(static_cast<Shift>(y), a_, f_);
            a_ = result;
            set_flags(flags, flag::carry);
        } else if (y == daa) {
            a_ = (a_ | (f_ & flag::carry)).spread_to(0xFF);
            f_ = a_;
        } else if (y == scf) {
            set_flags({}, flag::carry);
        }
    }

    void last_quarter(int y, int z) {
        Registers &main = flow_.main_, &other = flow_.other_;
        if (z == 0 || z == 2 || z == 4) return test_condition(y);
        if (z == 6) return calculate(y, in_code);
        if ((z == 1 || z == 5) && y % 2 == 0) return move_pair(y == 6 ? main.af : pair(y / 2), z == 1);
        switch (step_.opcode) {
            case 0xD3:
                return output(a_);
            case 0xD9:  // EXX
                std::swap(main, other);
                return std::swap(main.af, other.af);
            case 0xDB:
                a_ = input();
                break;
            case 0xE3:  // EX (SP),HL
                return store_pair(std::exchange(index_, load_pair()));
            case 0xE9:
                return decide(Kind::jump, index_);
            case 0xEB:
                return std::swap(main.de, main.hl);
            case 0xF9:  // LD SP,HL
                return decide(Kind::address, index_);
            default:
                break;
        }
    }

    void calculate(int y, int z) {
        const auto operation = static_cast<Arithmetic>(y);
        const Taint operand = z == in_code ? Taint{} : get(z);
        if (!operand && !a_ && !f_) return;
        const bool doubles = z == accumulator && (operation == Arithmetic::add || operation == Arithmetic::adc);
        const auto [result, flags] = doubles ? taint_of(operation == Arithmetic::add ? Shift::sla : Shift::rl, a_, f_)
                                             : taint_of(operation, {flow_.a_, a_}, {value_of(z), operand}, f_);
        a_ = result;
        f_ = flags;
    }

    /// The opcodes after CB.
    void bits(int opcode, int z) {
        const int y = opcode >> 3 & 7;
        const Taint byte = get(z);
        if (opcode < 0x40) {
            const auto [result, flags] = taint_of(static_cast<Shift>(y), byte, f_);
            set(z, result);
            f_ = flags;
        } else if (opcode < 0x80) {
            set_flags(flags_of(byte & (1 << y)), ~flag::carry);
        } else {
            set(z, byte & ~(1 << y));
        }
    }

    /// ED 40 to ED 7F.
    void extended(int y, int z) {
        if (z <= 1) decide(Kind::address, flow_.main_.bc.low);
        if (z == 0) {
            if (y != in_memory) set(y, input());
            set_flags(flags_of(input()), ~flag::carry);
        } else if (z == 1) {
            output(y == in_memory ? Taint{} : get(y));
        } else if (z == 2) {
            add_pair(y / 2, f_ & flag::carry, flag::all);
        } else if (z == 3) {
            move_pair(pair(y / 2), y % 2 != 0);
        } else if (z == 4) {  // NEG
            a_ = carried_up(a_);
            f_ = a_.spread_to(flag::all);
        } else if (z == 7 && y >= 2 && y < 6) {
            y < 4 ? void(a_ = {}) : rotate_digits(y == 5);
            set_flags(flags_of(a_), ~flag::carry);
        }
    }

    void rotate_digits(bool left) {
        const Taint byte = get(in_memory), digit = a_ & 0x0F;
        store(left ? byte.with(byte.bits << 4) | digit : byte.with(byte.bits >> 4) | digit.with(digit.bits << 4));
        a_ = (a_ & 0xF0) | byte.with(left ? byte.bits >> 4 : byte.bits & 0x0F);
    }

    /// LDI, CPI, INI and OUTI, and their kin.
    void block(int z, bool repeats) {
        const Pair& count = flow_.main_.bc;
        decide(Kind::address, index_);
        if (repeats) decide(Kind::jump, z < 2 ? count.high | count.low : count.high);
        if (z == 0) {
            decide(Kind::address, flow_.main_.de);
            store(load());
            set_flags((count.high | count.low).spread_to(flag::parity), flag::parity);
        } else if (z == 1) {
            set_flags(taint_of(Arithmetic::cp, {flow_.a_, a_}, {value_of(in_memory), load()}, {}).flags & ~flag::parity,
                      ~flag::carry);
            if (repeats) decide(Kind::jump, f_ & flag::zero);
        } else {
            z == 2 ? store(input()) : output(load());
            f_ = flags_of(count.high);
        }
    }

    void add_pair(int number, Taint carry, unsigned flags) {
        const bool with_itself = number == 2, subtracts = (step_.opcode & 0xCF) == 0x42;
        if (with_itself && !subtracts) {
            const TaintedResult low = taint_of(Shift::rl, index_.low, carry);
            const TaintedResult high = taint_of(Shift::rl, index_.high, low.flags);
            index_ = {high.result, low.result};
            return set_flags(high.flags | low.result.spread_to(flag::zero), flags);
        }
        const Pair other = pair(number);
        index_ =
            carried(with_itself ? Pair{{}, carry} : Pair{index_.high | other.high, index_.low | other.low | carry});
        set_flags(index_.high.spread_to(flag::all), flags);
    }

    static Pair carried(Pair value) {
        return {carried_up(value.high) | value.low.spread_to(0xFF), carried_up(value.low)};
    }

    void test_condition(int number) {
        constexpr std::array flags{flag::zero, flag::carry, flag::parity, flag::sign};
        decide(Kind::jump, f_ & flags[number / 2]);
    }

    void set_flags(Taint flags, unsigned mask) { f_ = (flags & mask) | (f_ & ~mask); }

    void decide(Kind kind, Pair value) { decide(kind, value.high | value.low); }
    void decide(Kind kind, Taint taint) {
        if (taint && (!decision_ || !decision_->taint.from_ram())) decision_ = {kind, taint};
    }

    /// BC, DE, HL or SP, which is never tainted.
    Pair& pair(int number) {
        return number == 0 ? flow_.main_.bc : number == 1 ? flow_.main_.de : number == 2 ? index_ : sp_;
    }

    /// Beside an operand in memory, H and L are not the halves of an index register.
    Taint& in_register(int number, bool beside_memory) {
        if (number == accumulator) return a_;
        Pair& both = number >= 4 && beside_memory ? flow_.main_.hl : pair(number / 2);
        return number % 2 == 0 ? both.high : both.low;
    }

    Taint get(int number, bool beside_memory = false) {
        if (number != in_memory) return in_register(number, beside_memory);
        decide(Kind::address, index_);
        return load();
    }

    void set(int number, Taint taint, bool beside_memory = false) {
        if (number != in_memory) return void(in_register(number, beside_memory) = taint);
        decide(Kind::address, index_);
        store(taint);
    }

    /// Of an operand, which the instruction has left as it was unless it is A.
    std::uint8_t value_of(int number) const {
        if (number == in_code) return code_byte(step_.prefix == 0 ? 1 : 2);
        if (number == accumulator) return flow_.a_;
        if (number == in_memory) return step_.reads.begin()->value;
        const Z80::Registers all = z80_.registers();
        const std::uint16_t index = step_.prefix == 0xDD ? all.ix : step_.prefix == 0xFD ? all.iy : all.hl;
        return std::array{all.bc, all.de, index}[number / 2] >> (number % 2 == 0 ? 8 : 0);
    }

    std::uint8_t code_byte(int offset) const { return z80_.bus().memory.read(step_.at.address + offset); }

    /// What tells how far a command or a line has come: FH of S#1, and TR, HR and CE of S#2.
    Taint input() const {
        if (!step_.port || step_.port->port != port::vdp_control) return {};
        const int status = z80_.bus().vdp.peek_register(15);
        return Taint{}.with(status == 1 ? 0x01 : status == 2 ? 0xA1 : 0);
    }

    void output(Taint taint) {
        if (step_.port && (step_.port->port == port::vdp_control || step_.port->port == port::vdp_indirect))
            taint = flow_.command_arguments_.take(*step_.port, taint, z80_.bus().vdp);
        decide(Kind::output, taint);
    }

    Taint load(int number = 0) {
        const MemoryAccess* read = step_.reads.begin() + number;
        if (read >= step_.reads.end() || read->location.device != Device::ram) return {};
        if (read->location.address < first_in_page_3 && step_.start < flow_.probing_until_) return {};
        return flow_.taint_at(read->location);
    }

    void store(Taint taint, int number = 0) {
        const MemoryAccess* write = step_.writes.begin() + number;
        if (write >= step_.writes.end()) return;
        if (write->location.device == Device::ram) flow_.taint_at(write->location) = taint;
        if (write->location.device == Device::cartridge) decide(Kind::output, taint);
    }

    Pair load_pair() { return {load(1), load(0)}; }
    void move_pair(Pair& both, bool loads) { loads ? void(both = load_pair()) : store_pair(both); }

    ValueFlow& flow_;
    const Step& step_;
    const Z80& z80_;
    Pair& index_;  // HL, or what the prefix puts in its place
    Taint &a_, &f_;
    Pair sp_;
    std::optional<Decision> decision_;
};

ValueFlow::ValueFlow(const Z80& z80) : a_(z80.a()) {
    for (std::uint16_t address = z80.sp(); address < last_address; ++address)
        taint_at(z80.bus().memory.locate(address)) = {};
}

Taint& ValueFlow::taint_at(Location location) {
    std::vector<Taint>& segment = ram_[location.bank];
    if (segment.empty()) [[unlikely]] {
        segment.resize(page_size);
        auto address = static_cast<std::uint16_t>(location.address / page_size * page_size);
        for (Taint& byte : segment) byte = {0xFF, static_cast<std::uint8_t>(location.bank), address++};
    }
    return segment[location.address % page_size];
}

std::optional<Decision> ValueFlow::observe(const Step& step, const Z80& z80) {
    Instruction instruction(*this, step, z80);
    if (step.kind == Step::Kind::interrupt) instruction.store_pair({});
    if (step.kind != Step::Kind::instruction) return std::nullopt;
    const std::optional<Decision> decision = instruction.follow();
    if (switches_slots(step)) probing_until_ = step.end + probe_t_states;
    a_ = z80.a();
    return decision;
}

}  // namespace msx2kit::sim
