// A value of a TOML file that knows its key and its place, and so can say what is wrong with it.
#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string>
#include <vector>

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen {

/// Throws Error.
toml::table parse_toml(std::string_view text, const std::filesystem::path& file);

/// Every call throws Error if the value is of another kind, or out of range.
class TomlValue {
public:
    TomlValue(const toml::node& node, std::string key, const std::filesystem::path& file);

    const Place& place() const { return place_; }
    const std::string& key() const { return key_; }
    [[noreturn]] void refuse(std::string_view wanted) const;

    bool is_text() const { return node_->is_string(); }
    bool is_list() const { return node_->is_array(); }
    bool is_table() const { return node_->is_table(); }
    bool is_flag() const { return node_->is_boolean(); }
    bool is_integer_within(int least, int most) const;
    int integer(int least, int most) const;
    double number() const;
    bool flag() const;
    std::string text() const;
    Pixel colour() const;
    NamedFile file() const;
    /// The index of the word.
    std::size_t choice(const std::vector<std::string>& words) const;
    /// A lone value counts as a list of one.
    std::vector<TomlValue> list() const;
    std::vector<int> integers(std::size_t count, int most, std::string_view form) const;

    /// Of a table, in the file's order.
    std::vector<TomlValue> entries() const;
    void allow_keys(const std::vector<std::string>& keys) const;
    std::optional<TomlValue> find(const std::string& key) const;
    TomlValue need(const std::string& key) const;

private:
    const toml::table& table() const;

    const toml::node* node_;
    std::string key_;
    Place place_;
};

}  // namespace msx2kit::asmgen
