// What [status_bar] says, checked for form.
#pragma once

#include "asmgen/read/project_file.hpp"
#include "asmgen/read/toml_value.hpp"

namespace msx2kit::asmgen {

struct BarFieldSpec {
    enum class Kind { number, text, gauge, icon } kind = Kind::number;
    std::string name;
    Given<Point> position;
    std::optional<ArtSpec> art;
    std::optional<Pixel> colour;
    std::optional<Given<Point>> size;  // of a digit, a letter or an icon; or of a whole gauge
    int count = 1;                     // of digits, letters or icons
    bool zeros = false;
    std::optional<Given<std::string>> alphabet;
    std::vector<Text> texts;
    std::optional<int> most;
    Place place;
};

struct BarSpec {
    ArtSpec art;
    std::vector<BarFieldSpec> fields;
};

using ArtKeysReader = ArtSpec (*)(const TomlValue& table, const std::string& file_key);

/// Throws Error.
BarSpec read_status_bar(const TomlValue& table, ArtKeysReader read_art_keys);

}  // namespace msx2kit::asmgen
