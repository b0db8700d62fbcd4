#include "cli/openmsx_saves.hpp"

#include <fmt/core.h>

#include "asmgen/files.hpp"

namespace msx2kit::cli {
namespace {

constexpr const char* sram_type = "ASCII8SRAM8";

constexpr std::string_view saving_extension = R"xml(<?xml version="1.0"?>
<!DOCTYPE msxconfig SYSTEM 'msxconfig2.dtd'>
<msxconfig><devices><primary slot="any"><secondary slot="any">
  <{device} id="Saves">{parts}<sramname>{file}</sramname></{device}>
</secondary></primary></devices></msxconfig>
)xml";

}  // namespace

std::vector<std::string> cartridge_arguments(const OpenMsxRun& run, const std::filesystem::path& rom) {
    std::vector<std::string> arguments{"-cart", std::filesystem::absolute(rom).string()};
    if (run.save_device == sim::SaveDevice::sram) {
        arguments.insert(arguments.end(), {"-romtype", sram_type});
    } else if (run.mapper) {
        arguments.insert(arguments.end(), {"-romtype", std::string(name_of(*run.mapper))});
    }
    if (run.save_device == sim::SaveDevice::pac) arguments.insert(arguments.end(), {"-ext", "pac"});
    return arguments;
}

std::filesystem::path persistent_file(sim::SaveDevice device, const std::filesystem::path& rom) {
    if (device == sim::SaveDevice::pac) return "persistent/pac/untitled1/pac.pac";
    return "persistent/roms" / rom.filename() / (rom.filename() += ".SRAM");
}

// Only an extension can name its file.
std::vector<std::string> arguments_for_save_file(const OpenMsxRun& run, const std::filesystem::path& folder) {
    const bool is_pac = run.save_device == sim::SaveDevice::pac;
    sim::write_save_file(run.save_file, sim::read_save_file(run.save_file), run.save_device);
    // Links keep the user's names out of the XML.
    std::filesystem::create_symlink(std::filesystem::absolute(run.rom), folder / "cartridge.rom");
    std::filesystem::create_symlink(std::filesystem::absolute(run.save_file), folder / "saves");
    const std::string parts = is_pac ? R"(<mem base="0x4000" size="0x4000"/>)"
                                     : fmt::format(R"(<mem base="0x0000" size="0x10000"/><mappertype>{}</mappertype>)"
                                                   "<rom><filename>cartridge.rom</filename></rom>",
                                                   sram_type);
    const std::filesystem::path extension = folder / (is_pac ? "PAC" : sram_type);
    asmgen::write_if_changed(
        extension.string() + ".xml",
        fmt::format(saving_extension, fmt::arg("device", is_pac ? "PAC" : "ROM"), fmt::arg("parts", parts),
                    fmt::arg("file", std::filesystem::absolute(folder / "saves").string())));
    std::vector<std::string> arguments;
    if (is_pac) arguments = {"-cart", std::filesystem::absolute(run.rom).string()};
    arguments.insert(arguments.end(), {"-ext", extension_name(extension)});
    return arguments;
}

}  // namespace msx2kit::cli
