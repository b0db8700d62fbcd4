#include "host-sim/rom/rom_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "asmgen/files.hpp"

namespace msx2kit::sim {
namespace {

using Bytes = std::span<const std::uint8_t>;
constexpr std::size_t address_space = 0x10000;

bool has_header(Bytes bytes, std::size_t offset) {
    return bytes.size() >= offset + 2 && bytes[offset] == 'A' && bytes[offset + 1] == 'B';
}

std::uint16_t word_at(Bytes bytes, std::size_t offset) {
    return bytes[offset] | bytes[offset + 1] << 8;
}

void check_size_limit(std::uintmax_t size, const std::filesystem::path& file) {
    if (size <= max_rom_size) return;
    throw Error({file},
                fmt::format("the file has {} bytes, and a cartridge holds at most {} (64 MB)", size, max_rom_size),
                "name the cartridge's .rom file");
}

void check_shape(Bytes bytes, const std::filesystem::path& file) {
    check_size_limit(bytes.size(), file);
    if (!has_header(bytes, 0) && !has_header(bytes, page_size)) {
        throw Error({file},
                    bytes.empty() ? "the file is empty"
                                  : "this is no MSX cartridge: it has no \"AB\" header at offset 0 or 0x4000",
                    "name an unpacked .rom file; disk, tape and ZIP files cannot be run");
    }
    if (const std::size_t rest = bytes.size() % window_size; rest != 0) {
        throw Error({file},
                    fmt::format("the cartridge is cut off: it has {} bytes, {} short of a whole number of 8 KB banks",
                                bytes.size(), window_size - rest),
                    "copy the file again, or, if your assembler wrote it so, pad it to a multiple of 8192 bytes");
    }
}

/// The eight bytes after the header, if they can be a type signature.
std::string find_signature(Bytes bytes) {
    constexpr std::size_t header_size = 16, signature_size = 8;
    for (const std::size_t header : {std::size_t{0}, page_size}) {
        if (!has_header(bytes, header)) continue;
        const Bytes after = bytes.subspan(header + header_size, signature_size);
        std::string text(after.begin(), after.end());
        const bool printable = std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
        if (printable && (text.starts_with("ROM_") || text == type_of(Mapper::ascii16x).signature)) return text;
    }
    return {};
}

/// ROM_32P1 is 32 KB without a mapper, from page 1.
std::optional<std::uint16_t> plain_base_in(std::string_view signature) {
    if (signature.empty() || signature[6] != 'P' || signature[7] < '0' || signature[7] > '3') return {};
    return (signature[7] - '0') * page_size;
}

Mapper find_mapper(const RomFile& rom, std::string_view signature) {
    if (signature.empty()) return guess_mapper(rom.bytes);
    for (const MapperType& type : mapper_types)
        if (type.signature == signature) return type.mapper;
    const bool says_plain = plain_base_in(signature) || signature.starts_with("ROM_PL");
    std::string name;
    if (signature == "ROM_YAM8") name = "Yamanooto, ";
    if (signature == "ROM_PSCC") name = "Popolon SCC, ";
    if (says_plain || (name.empty() && rom.bytes.size() < address_space)) return Mapper::plain;
    throw Error({rom.file},
                fmt::format("the cartridge's mapper is {}{} by its signature, and ROM mode lacks it", name, signature),
                "run it in openMSX, or try a kindred mapper with --mapper; --help lists them");
}

/// The page for the file's first byte that puts most of the header's pointers in the header's own page.
std::uint16_t guess_plain_base(Bytes bytes) {
    std::array<int, 3> votes{};
    for (const std::size_t header : {std::size_t{0}, page_size}) {
        if (!has_header(bytes, header)) continue;
        for (std::size_t field = 2; field < 10; field += 2) {
            const std::uint16_t pointer = word_at(bytes, header + field);
            const std::size_t page = pointer / page_size - header / page_size;
            if (pointer != 0 && page < votes.size()) ++votes[page];
        }
    }
    const int most = std::ranges::max(votes);
    if (most > 0 && votes[1] == most) return 0x4000;
    return votes[0] == most ? 0 : 0x8000;
}

/// The BIOS looks for a header at 0x4000, then at 0x8000.
std::uint16_t find_init(const RomFile& rom) {
    for (const std::size_t address : {page_size, 2 * page_size}) {
        const std::size_t base = rom.mapper == Mapper::plain ? rom.plain_base : page_size;
        const std::size_t offset = (address - base) % address_space % rom.bytes.size();
        if (has_header(rom.bytes, offset)) return word_at(rom.bytes, offset + 2);
    }
    return 0;
}

}  // namespace

RomFile make_rom_file(std::vector<std::uint8_t> bytes, const std::filesystem::path& file,
                      std::optional<Mapper> mapper) {
    check_shape(bytes, file);
    RomFile rom{.file = file, .bytes = std::move(bytes)};
    const std::string signature = find_signature(rom.bytes);
    rom.mapper = mapper ? *mapper : find_mapper(rom, signature);
    if (rom.mapper == Mapper::plain) {
        if (rom.bytes.size() > address_space) {
            throw Error({file},
                        fmt::format("the cartridge has {} bytes, and without a mapper it can have {}", rom.bytes.size(),
                                    address_space),
                        "name its mapper with --mapper");
        }
        rom.plain_base = plain_base_in(signature).value_or(guess_plain_base(rom.bytes));
    }
    rom.init = find_init(rom);
    if (rom.init == 0) {
        throw Error({file}, "the cartridge has no INIT routine where the BIOS looks for one",
                    "put its address in bytes 2 and 3 of the header; a cartridge in BASIC cannot run on C-BIOS");
    }
    return rom;
}

RomFile read_rom_file(const std::filesystem::path& file, std::optional<Mapper> mapper) {
    if (std::filesystem::is_regular_file(file)) check_size_limit(std::filesystem::file_size(file), file);
    const std::string contents = asmgen::read_file(file, max_rom_size);
    return make_rom_file({contents.begin(), contents.end()}, file, mapper);
}

}  // namespace msx2kit::sim
