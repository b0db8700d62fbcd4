#include "asmgen/read/unpack.hpp"

#include <fmt/core.h>
#include <unzip.h>
#include <zlib.h>
#include <zstd.h>

#include <array>
#include <memory>

namespace msx2kit::asmgen {

std::optional<std::string> decode_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    unsigned bits = 0;
    int count = 0;
    for (const char letter : text) {
        const std::size_t value = digits.find(letter);
        if (value == std::string_view::npos) {
            if (std::string_view(" \t\r\n=").find(letter) == std::string_view::npos) return std::nullopt;
            continue;
        }
        bits = bits << 6 | value;
        count += 6;
        if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

std::optional<std::string> inflate_zlib(std::string_view bytes, std::size_t limit) {
    constexpr int either_header = 32;
    std::string result(limit, '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data())),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(result.data()),
                    .avail_out = static_cast<uInt>(limit)};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) return std::nullopt;
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    result.resize(stream.total_out);
    inflateEnd(&stream);
    return whole ? std::optional(std::move(result)) : std::nullopt;
}

std::optional<std::string> inflate_zstd(std::string_view bytes, std::size_t limit) {
    std::string result(limit, '\0');
    const std::size_t size = ZSTD_decompress(result.data(), limit, bytes.data(), bytes.size());
    if (ZSTD_isError(size)) return std::nullopt;
    result.resize(size);
    return result;
}

std::map<std::string, std::string> unzip(const std::filesystem::path& file, std::size_t limit) {
    constexpr int most_members = 1000;
    const auto damaged = [&] {
        return Error({file}, "this is no ZIP file, or it is cut off or damaged", "save or copy it again");
    };
    const std::unique_ptr<void, int (*)(unzFile)> zip(unzOpen(file.string().c_str()), unzClose);
    if (!zip) throw damaged();
    std::map<std::string, std::string> members;
    std::size_t total = 0;
    int count = 0;
    for (int status = unzGoToFirstFile(zip.get()); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(zip.get())) {
        unz_file_info info{};
        std::array<char, 256> name{};
        if (status != UNZ_OK ||
            unzGetCurrentFileInfo(zip.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) != UNZ_OK)
            throw damaged();
        total += std::min<std::size_t>(info.uncompressed_size, limit + 1);
        if (total > limit || ++count > most_members) {
            throw Error(
                {file},
                fmt::format("it unpacks to more than the limit of {} MB or {} files", limit >> 20, most_members),
                "name the .pyxres file that Pyxel's editor saved");
        }
        std::string contents(info.uncompressed_size, '\0');
        if (unzOpenCurrentFile(zip.get()) != UNZ_OK ||
            unzReadCurrentFile(zip.get(), contents.data(), contents.size()) != std::ssize(contents) ||
            unzCloseCurrentFile(zip.get()) != UNZ_OK)
            throw damaged();
        members[std::filesystem::path(name.data()).filename().string()] = std::move(contents);
    }
    return members;
}

}  // namespace msx2kit::asmgen
