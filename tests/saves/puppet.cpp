#include "tests/saves/puppet.hpp"

#include <algorithm>
#include <map>

#include "asmgen/files.hpp"
#include "cli/games.hpp"
#include "tests/support/flat_game.hpp"
#include "tests/support/songs.hpp"
#include "toolchain/cartridge.hpp"

namespace msx2kit::test {
namespace {

Job* native_job = nullptr;

/// Each test is a process of its own, so they share one folder and what has been compiled there.
const toolchain::Project& puppet_project() {
    static const toolchain::Project project = [] {
        use_shared_cache();
        Dice dice(1);
        const FlatGame game("");
        const std::filesystem::path &folder = game.folder(), shared = msx2kit_program().parent_path() / "saves-puppet";
        const Soundtrack soundtrack{{{"tune", tuneful_song(dice, {.frames = 60, .fm = true})}}};
        write_text(folder / "msx2kit.toml", read_text(folder / "msx2kit.toml") + soundtrack.write(folder));
        write_text(folder / "main.c", read_text(source_folder() / "tests/saves/puppet.c"));
        write_text(folder / "job.h", read_text(source_folder() / "tests/saves/job.h"));
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder))
            asmgen::write_if_changed(shared / file.filename(), read_text(file));
        return toolchain::load_project(shared);
    }();
    return project;
}

std::uint16_t job_address() {
    static const std::uint16_t address = sim::read_symbols_beside(puppet_rom()).find("_job").value().address;
    return address;
}

/// It has shown its map, and has yet to look for memory.
const sim::Machine& started_puppet(bool on_z80, SaveDevice device) {
    // Never destroyed, since the native runtime's stage may go first.
    static auto& machines = *new std::map<std::pair<bool, SaveDevice>, std::unique_ptr<sim::Machine>>;
    std::unique_ptr<sim::Machine>& machine = machines[{on_z80, device}];
    if (machine) return *machine;
    const sim::MachineOptions options{.save_device = device};
    machine = on_z80 ? sim::make_rom_machine(puppet_rom(), options)
                     : cli::native_game(puppet_project(), {.machine = options, .in_process = true}).start({});
    machine->set_drawing(false);
    for (int frame = 0; frame < 90; ++frame) machine->run_frame(0);
    return *machine;
}

}  // namespace

Bytes random_bytes(Dice& dice, int count) {
    Bytes bytes(count);
    for (std::uint8_t& byte : bytes) byte = dice.byte();
    return bytes;
}

const std::filesystem::path& puppet_rom() {
    static const std::filesystem::path rom = toolchain::build_cartridge(puppet_project()).rom;
    return rom;
}

Puppet::Puppet(bool on_z80, SaveDevice device, const SaveBytes& saves)
    : machine_(started_puppet(on_z80, device).clone()), z80_(dynamic_cast<sim::RomMachine*>(machine_.get())) {
    machine_->set_saves(saves);
}

void Puppet::send_job() {
    machine_->place();  // brings a native machine's variables in
    if (z80_ == nullptr) *native_job = job_;
    for (std::size_t at = 0; z80_ != nullptr && at < sizeof job_; ++at)
        z80_->bus().memory.write(job_address() + at, reinterpret_cast<const std::uint8_t*>(&job_)[at]);
}

void Puppet::fetch_job() {
    if (z80_ == nullptr) job_ = *native_job;
    for (std::size_t at = 0; z80_ != nullptr && at < sizeof job_; ++at)
        reinterpret_cast<std::uint8_t*>(&job_)[at] = z80_->bus().memory.read(job_address() + at);
}

int Puppet::call(int which, int slot, int count) {
    job_.call = which, job_.slot = slot, job_.count = count;
    send_job();
    for (int frame = 0; job_.call != 0; ++frame) {
        if (frame == 300) throw std::runtime_error("the call does not return");
        z80_ != nullptr ? z80_->run_frame(0, observer) : machine_->run_frame(0);
        fetch_job();
    }
    return job_.result;
}

std::optional<Bytes> Puppet::call_for_bytes(int which, int slot, int count) {
    constexpr std::uint8_t untouched = 0x77;
    std::ranges::fill(job_.bytes, untouched);
    const bool worked = call(which, slot, count) != 0;
    if (!std::all_of(job_.bytes + (worked ? count : 0), std::end(job_.bytes),
                     [](int byte) { return byte == untouched; }))
        throw std::runtime_error("the call changes bytes that it should leave");
    return worked ? std::optional(Bytes(job_.bytes, job_.bytes + count)) : std::nullopt;
}

bool Puppet::write(int slot, const Bytes& bytes) {
    std::ranges::copy(bytes, job_.bytes);
    return call(CALL_WRITE, slot, static_cast<int>(bytes.size())) != 0;
}

std::optional<Bytes> Puppet::read(int slot, int count) {
    return call_for_bytes(CALL_READ, slot, count);
}

std::string Puppet::to_password(const Bytes& bytes) {
    std::ranges::copy(bytes, job_.bytes);
    return call(CALL_TO_PASSWORD, 0, static_cast<int>(bytes.size())) != 0 ? job_.letters : "";
}

std::optional<Bytes> Puppet::from_password(const std::string& letters, int count) {
    job_.letters[letters.copy(job_.letters, sizeof job_.letters - 1)] = 0;
    return call_for_bytes(CALL_FROM_PASSWORD, 0, count);
}

}  // namespace msx2kit::test

extern "C" void host_puppet_is_at(Job* place) {
    msx2kit::test::native_job = place;
}
