#include "host-sim/saves.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "asmgen/files.hpp"

namespace msx2kit::sim {
namespace {

constexpr std::string_view pac_file_header = "PAC2 BACKUP DATA";
constexpr std::size_t pac_file_size = pac_file_header.size() + SAVE_PAC_SIZE;

/// Empty if there is none yet.
std::string contents_of_save_file(const std::filesystem::path& file) {
    if (!std::filesystem::exists(file)) return {};
    std::string contents = asmgen::read_file(file);
    const bool is_pac = contents.size() == pac_file_size && contents.starts_with(pac_file_header);
    if (is_pac || contents.empty() || contents.size() == SAVE_MEMORY_SIZE) return contents;
    throw Error({file},
                fmt::format("this is no file of saves: it has {} bytes, and one has {}, or {} that begin with \"{}\"",
                            contents.size(), SAVE_MEMORY_SIZE, pac_file_size, pac_file_header),
                "move it away, or name another with --saves");
}

}  // namespace

SaveDevice usual_save_device(std::span<const std::uint8_t> rom) {
    constexpr std::size_t fixed_code_size = 0x4000;
    const std::string_view fixed(reinterpret_cast<const char*>(rom.data()), std::min(rom.size(), fixed_code_size));
    if (fixed.find("ROM_ASC8") != 16 || fixed.find(SAVE_MARK) == std::string_view::npos) return SaveDevice::none;
    return rom.size() > SAVE_LARGEST_ROM ? SaveDevice::pac : SaveDevice::sram;
}

std::filesystem::path usual_save_file(const std::filesystem::path& folder, const std::filesystem::path& rom) {
    return folder / "saves" / (rom.filename() += ".SRAM");
}

SaveBytes read_save_file(const std::filesystem::path& file) {
    const std::string contents = contents_of_save_file(file);
    SaveBytes bytes = blank_saves;
    std::copy(contents.begin() + (contents.size() == pac_file_size ? std::ssize(pac_file_header) : 0), contents.end(),
              bytes.begin());
    return bytes;
}

void write_save_file(const std::filesystem::path& file, const SaveBytes& bytes, SaveDevice device) {
    const bool was_pac = contents_of_save_file(file).size() == pac_file_size;
    const bool is_pac = device == SaveDevice::none ? was_pac : device == SaveDevice::pac;
    std::string contents(is_pac ? pac_file_header : "");
    contents.append(bytes.begin(), is_pac ? bytes.begin() + SAVE_PAC_SIZE : bytes.end());
    // Through a link, such as one into openMSX's own folder.
    asmgen::write_if_changed(std::filesystem::weakly_canonical(file), contents);
}

}  // namespace msx2kit::sim
