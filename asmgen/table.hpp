// Tables as values, each with its place in the cartridge. How they are spelled is the writers' business.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "game/tables/tables.h"

namespace msx2kit::asmgen {

using Bytes = std::vector<std::uint8_t>;

/// All that the mapper's 8-bit bank registers reach: 2 MB.
constexpr int max_banks = 256;

/// A line of a listing; the writers fold long ones.
struct Row {
    Bytes bytes;
    std::string comment;
    bool words = false;  // spelled as little-endian 16-bit numbers
};

struct Table {
    std::string label;   // any text: the writers make a name of it
    std::string layout;  // the comment above the table; may have several lines
    std::vector<Row> rows;
    int alignment = 1;  // in the cartridge
};

Bytes bytes_of(const Table& table);
std::size_t size_of(const Table& table);

struct PlacedTable {
    std::string file;  // without an extension
    Table table;
    Far at;
    std::vector<std::string> other_labels;  // of equal tables, which it stands for
    std::set<int> users;                    // indices into TableSet::assets
};

struct Constant {
    std::string name;
    int value = 0;
};

namespace story {
struct Outline;
}

/// A table that fits in a bank never crosses into the next; a larger one starts a bank and runs on.
class TableSet {
public:
    /// While it lives, the tables that are added or reused count towards an asset, such as "map town". Any other
    /// table counts towards the name of its file.
    class Account {
    public:
        Account(TableSet& tables, const std::string& asset);
        ~Account() { tables_.account_ = outer_; }
        Account(const Account&) = delete;
        Account& operator=(const Account&) = delete;

    private:
        TableSet& tables_;
        std::optional<int> outer_;
    };

    /// The first table is the directory, all zeros until it is set.
    TableSet();

    /// Places a table, so that later ones can point at it. Throws Error if the cartridge is full.
    Far add(std::string file, Table table);
    /// The same, unless one of the same layout and bytes was added this way: then that one gets its label too.
    Far add_once(std::string file, Table table);
    /// Places tables one after another, each at its alignment; in one bank if they fit in one.
    std::vector<Far> add_together(const std::string& file, std::vector<Table> tables);
    /// The table at this place has another user and, if one is given, another label.
    void reuse(Far at, std::string label = {});
    /// Fills the room kept at the start of the first bank.
    void set_directory(const Directory& directory);
    void define(std::string name, int value);
    /// Adds a line to what `gen` and `build` tell the user.
    void note(std::string line);
    void set_text_template(std::string pot) { text_template_ = std::move(pot); }

    std::span<const PlacedTable> tables() const { return tables_; }
    std::span<const std::string> assets() const { return assets_; }
    std::span<const Constant> constants() const { return constants_; }
    std::span<const std::string> notes() const { return notes_; }
    /// All text that went into the tables, for translators; empty if there is none.
    const std::string& text_template() const { return text_template_; }
    /// Whole banks, from TABLES_FIRST_BANK on: what both the cartridge and the preview read.
    Bytes image() const;
    /// Without the padding between tables.
    std::size_t size_in_bytes() const;

    std::shared_ptr<const story::Outline> story;  // null if the game has none

private:
    std::size_t find_room(std::size_t size, std::size_t alignment) const;
    Far place(std::string file, Table table, std::size_t start);
    int asset_number(const std::string& asset);

    struct Gap {
        std::size_t first, end;
    };

    std::size_t size_ = 0;                                     // whole banks, in bytes
    std::vector<Gap> gaps_;                                    // in order; none crosses into another bank
    std::map<std::size_t, std::size_t> by_start_;              // indices into tables_
    std::map<std::pair<Bytes, std::string>, Far> added_once_;  // by bytes and layout
    std::vector<std::string> assets_;
    std::optional<int> account_;
    std::vector<PlacedTable> tables_;
    std::vector<Constant> constants_;
    std::vector<std::string> notes_;
    std::string text_template_;
};

constexpr Word to_word(int value) {
    return {static_cast<std::uint8_t>(value), static_cast<std::uint8_t>(value >> 8)};
}

/// A row for one of the layouts in game/, or for a field of one.
template <typename Layout>
Row row_of(const Layout& layout, std::string comment) {
    static_assert(alignof(Layout) == 1, "layouts hold only bytes");
    const auto* first = reinterpret_cast<const std::uint8_t*>(&layout);
    return {Bytes(first, first + sizeof layout), std::move(comment)};
}

}  // namespace msx2kit::asmgen
