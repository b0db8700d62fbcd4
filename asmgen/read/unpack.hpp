// The encodings and archives that maps come in. Nothing unpacks past the size that it is allowed.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "asmgen/diagnostic.hpp"

namespace msx2kit::asmgen {

/// Skips white space.
std::optional<std::string> decode_base64(std::string_view text);

/// zlib or gzip, and zstd. Nothing if the data is damaged or holds more than `limit` bytes.
std::optional<std::string> inflate_zlib(std::string_view bytes, std::size_t limit);
std::optional<std::string> inflate_zstd(std::string_view bytes, std::size_t limit);

/// A ZIP's members, by name without folder. `limit` is for all together. Throws Error.
std::map<std::string, std::string> unzip(const std::filesystem::path& file, std::size_t limit);

}  // namespace msx2kit::asmgen
