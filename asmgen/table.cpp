#include "asmgen/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "asmgen/diagnostic.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr std::size_t bank_size = BANK_SIZE;
constexpr std::size_t max_table_banks = max_banks - TABLES_FIRST_BANK;

std::size_t size_of(const Table& table) {
    std::size_t size = 0;
    for (const Row& row : table.rows) size += row.bytes.size();
    return size;
}

Table directory_table(const Directory& directory) {
    return {.label = "directory",
            .layout = "Where the runtime finds everything else. An entry is a bank (0 for none) and a 16-bit offset.",
            .rows = {row_of(directory, "a Directory of tables.h")}};
}

}  // namespace

Bytes bytes_of(const Table& table) {
    Bytes bytes;
    for (const Row& row : table.rows) bytes.insert(bytes.end(), row.bytes.begin(), row.bytes.end());
    return bytes;
}

TableSet::TableSet() {
    add("directory", directory_table({}));
}

std::size_t TableSet::find_room(std::size_t size, std::size_t alignment) const {
    for (std::size_t bank = 0; bank < bank_fill_.size(); ++bank) {
        const std::size_t offset = (bank_fill_[bank] + alignment - 1) / alignment * alignment;
        if (offset < bank_size && offset + size <= bank_size) return bank * bank_size + offset;
    }
    return bank_fill_.size() * bank_size;
}

Far TableSet::add(std::string file, Table table) {
    const std::size_t size = size_of(table);
    const std::size_t start = find_room(size, table.alignment);
    const std::size_t end = start + size;
    if (end > max_table_banks * bank_size) {
        throw Error({},
                    fmt::format("the cartridge is full: with \"{}\" the tables take {} KB, and there is room for {} KB",
                                table.label, (end + 1023) / 1024, max_table_banks * bank_size / 1024),
                    "use fewer or smaller maps and pictures");
    }
    for (std::size_t bank = start / bank_size; bank * bank_size < end; ++bank) {
        if (bank == bank_fill_.size()) bank_fill_.push_back(0);
        bank_fill_[bank] = std::min(end - bank * bank_size, bank_size);
    }
    const Far at{static_cast<std::uint8_t>(TABLES_FIRST_BANK + start / bank_size),
                 to_word(static_cast<int>(start % bank_size))};
    tables_.push_back({std::move(file), std::move(table), at});
    return at;
}

void TableSet::set_directory(const Directory& directory) {
    tables_.front().table = directory_table(directory);
}

void TableSet::define(std::string name, int value) {
    constants_.push_back({std::move(name), value});
}

void TableSet::note(std::string line) {
    notes_.push_back(std::move(line));
}

Bytes TableSet::image() const {
    Bytes image(bank_fill_.size() * bank_size, 0xFF);
    for (const PlacedTable& placed : tables_) {
        const auto start = (placed.at.bank - TABLES_FIRST_BANK) * BANK_SIZE + WORD_VALUE(placed.at.offset);
        std::ranges::copy(bytes_of(placed.table), image.begin() + start);
    }
    return image;
}

std::size_t TableSet::size_in_bytes() const {
    std::size_t size = 0;
    for (const PlacedTable& placed : tables_) size += size_of(placed.table);
    return size;
}

}  // namespace msx2kit::asmgen
