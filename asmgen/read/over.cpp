#include "asmgen/read/over.hpp"

#include <algorithm>
#include <unordered_map>

namespace msx2kit::asmgen {

OverMasks cut_over_masks(const Collage& collage, int cell, int columns, int rows) {
    if (collage.over.empty()) return {};
    std::vector<std::vector<Placement>> pieces(static_cast<std::size_t>(columns) * rows);
    for (const auto& [stamp, x, y] : collage.over) {
        const int right = x + collage.stamps[stamp].width, bottom = y + collage.stamps[stamp].height;
        for (int row = std::max(0, y / cell); row < rows && row * cell < bottom; ++row) {
            for (int column = std::max(0, x / cell); column < columns && column * cell < right; ++column)
                pieces[row * columns + column].push_back({stamp, x - column * cell, y - row * cell});
        }
    }

    OverMasks over{.masks = {OverMask{}}};
    std::map<OverMask, int> numbers{{OverMask{}, 0}};
    std::unordered_map<std::string_view, int> by_pieces;
    for (const std::vector<Placement>& stack : pieces) {
        const auto [known, is_new] =
            by_pieces.try_emplace({reinterpret_cast<const char*>(stack.data()), stack.size() * sizeof(Placement)});
        if (is_new) {
            Image image = filled_image(cell, cell);
            for (const auto& [stamp, x, y] : stack) draw(image, collage.stamps[stamp], x, y);
            image = resize(image, tile_pixels, tile_pixels);
            OverMask mask{};
            for (int y = 0; y < tile_pixels; ++y)
                for (int x = 0; x < tile_pixels; ++x) mask[y] |= image.at(x, y).alpha >= 128 ? 0x8000 >> x : 0;
            known->second = numbers.try_emplace(mask, over.masks.size()).first->second;
            if (known->second == std::ssize(over.masks)) over.masks.push_back(mask);
        }
        over.cells.push_back(known->second);
    }
    return over.masks.size() > 1 ? over : OverMasks{};
}

}  // namespace msx2kit::asmgen
