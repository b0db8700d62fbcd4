// The pixels of the maps' tiles, stored once for maps that have some in common. Layouts are in map_tables.h.
#pragma once

#include <span>
#include <unordered_map>

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"

namespace msx2kit::asmgen {

/// Each map keeps its own numbers for its tiles, and finds their pixels in a store of up to 1,024. A map of more has
/// its rarest in a second store.
class TileTabulator {
public:
    explicit TileTabulator(std::span<const Map> maps);

    /// Add the map's stores, unless an earlier map has, and return the place of their lines' places. Throw Error.
    Far add_store(int map, TableSet& tables);
    Far add_second_store(int map, TableSet& tables);
    /// The low and the high bytes of where each of the map's tiles is in a line of its store.
    std::vector<Table> index_tables(int map) const;
    /// Whether its tiles are the first of its store, in their order.
    bool is_in_order(int map) const;
    /// What a cell with this tile holds.
    int cell_of(int map, int tile) const;

private:
    struct Store {
        std::vector<const Tile*> tiles;
        std::unordered_map<int, int> slots;  // by pattern of pixels. Those are numbered over all maps
        std::vector<Far> lines;              // once it has been added
        Far line_places{};
    };
    struct Member {
        const Map* map;
        std::vector<std::size_t> stores;
        std::vector<int> slots;  // of each of its tiles; those of the second store follow all of the first's
    };

    std::size_t best_store(const std::vector<int>& patterns) const;
    void join_store(Member& member, std::span<const int> tiles, const std::vector<int>& patterns);
    void join_wide(Member& member, const std::vector<int>& patterns);
    static Far add_lines(Store& store, const std::string& name, TableSet& tables);

    std::vector<Store> stores_;
    std::vector<Member> members_;
};

}  // namespace msx2kit::asmgen
