// An Aseprite file's layers and cels, with their pixels still packed, and how they make a frame.
#pragma once

#include <map>

#include "asmgen/read/images/bytes.hpp"

namespace msx2kit::asmgen::image_files {

struct AseLayer {
    enum Kind { picture, group, tile_map };

    std::string name;
    int kind = picture;
    int parent = -1;
    bool is_shown = true;  // it and its groups are visible, and it is no reference layer
    bool is_background = false;
    int blend_mode = 0;
    int opacity = 255;
    std::uint32_t tileset = 0;
};

struct AseCel {
    Point position;
    int opacity = 255;
    int z_index = 0;
    Point size;  // in pixels or in tiles
    std::string_view data;
    bool is_packed = true;
    int bytes_a_tile = 0;  // 0 if it is a picture
    std::uint32_t tile_mask = 0, x_flip = 0, y_flip = 0, diagonal_flip = 0;
};
using AseCels = std::map<int, AseCel>;  // by layer

struct AseTileset {
    std::string name;
    std::uint32_t count = 0;
    Point tile_size;
    std::optional<std::string_view> packed;  // none if it is in another file
};

struct AseDocument {
    Point size;
    int bytes_a_pixel = 4;  // or 2 for grey, or 1 for indexed
    int transparent_entry = 0;
    bool composes_groups = false;  // else a group's opacity and blend mode mean nothing
    std::vector<AseLayer> layers;
    std::map<std::uint32_t, AseTileset> tilesets;
    std::vector<Pixel> palette;  // as of the frame that is painted
};

class AsePainter {
public:
    AsePainter(const AseDocument& document, const ByteReader& file) : document_(document), file_(file) {}

    /// Throws Error.
    Image paint(const AseCels& cels);

private:
    void paint_group(Image& canvas, const AseCels& cels, int group);
    void paint_picture(Image& canvas, const AseCel& cel, const AseLayer& layer);
    void paint_tiles(Image& canvas, const AseCel& cel, const AseLayer& layer);
    Pixel pixel_at(std::string_view pixels, std::size_t number, const AseLayer& layer) const;
    std::string unpacked(std::string_view data, std::int64_t count, int bytes_each);
    void spend(std::int64_t pixels);

    const AseDocument& document_;
    const ByteReader& file_;
    std::map<std::uint32_t, std::string> tiles_;  // of each tileset that was needed
    std::int64_t spent_ = 0;
};

}  // namespace msx2kit::asmgen::image_files
