#include "tests/support/bar_case.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tests/support/dice.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::test {
namespace {

constexpr std::string_view bar_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!";
constexpr std::array<std::string_view, 3> weapon_names{"", "AXE", "SWORD"};

struct BarPiece {
    int x, y, width, height, count;
};
constexpr std::array<BarPiece, BarCase::field_count> bar_pieces{{{0, 1, 30, 7, 1},
                                                                 {2, 9, 12, 7, 1},
                                                                 {40, 7, 6, 9, 8},
                                                                 {150, 3, 8, 9, 4},
                                                                 {40, 0, 8, 5, 6},
                                                                 {100, 3, 8, 8, 4},
                                                                 {224, 0, 16, 16, 1}}};

}  // namespace

BarCase::BarCase(std::vector<std::uint32_t> colours, unsigned seed) : colours_(std::move(colours)) {
    Dice dice(seed);
    const int opaque = static_cast<int>(colours_.size());
    colours_.push_back(0xFF00FF);
    const auto strip = [&](int frame_width, int frame_height, int frames) {
        return Strip{frame_width, frame_height, frames, dice.bytes(frame_width * frame_height * frames, opaque + 1)};
    };
    image_ = {width, height, 1, dice.bytes(width * height, opaque)};
    digits_ = strip(5, 7, 10), letters_ = strip(6, 9, bar_alphabet.size()), gauge_ = strip(45, 5, 1);
    hearts_ = strip(8, 8, 2), faces_ = strip(16, 16, 70);
}

std::string BarCase::write(const std::filesystem::path& folder) const {
    for (const auto& [name, strip] : {std::pair{"bar", &image_},
                                      {"digits", &digits_},
                                      {"letters", &letters_},
                                      {"gauge", &gauge_},
                                      {"hearts", &hearts_},
                                      {"faces", &faces_}})
        write_indexed_png(folder / fmt::format("{}.png", name), strip->width * strip->frames, strip->height,
                          strip->pixels, colours_, static_cast<int>(colours_.size()) - 1);
    return fmt::format(R"([status_bar]
        image = 'bar.png'
        number = [{{ name = 'score', position = [0, 1], digits = 5, image = 'digits.png' }},
                  {{ name = 'lives', position = [2, 9], digits = 2, image = 'digits.png', zeros = true }}]
        text = [{{ name = 'place', position = [40, 7], letters = 8, image = 'letters.png', alphabet = '{0}' }},
                {{ name = 'weapon', position = [150, 3], texts = ['AXE', 'SWORD'], image = 'letters.png', alphabet = '{0}' }}]
        gauge = [{{ name = 'boss', position = [40, 0], image = 'gauge.png', most = 999 }}]
        icon = [{{ name = 'hearts', position = [100, 3], image = 'hearts.png', count = 4 }},
                {{ name = 'face', position = [224, 0], image = 'faces.png' }}]
        )",
                       bar_alphabet);
}

void BarCase::set(int field, int value) {
    if (field < field_count) values_[field] = value;
}

void BarCase::print(int field, const std::string& letters) {
    if (field == place) place_ = letters.substr(0, 8);
}

void BarCase::stamp(Pixels& pixels, const Strip& strip, int frame, int x, int y, int columns) const {
    for (int row = 0; row < strip.height; ++row) {
        for (int column = 0; column < std::min(columns, strip.width); ++column) {
            const std::uint8_t dot = strip.pixels[(row * strip.frames + frame) * strip.width + column];
            if (dot != colours_.size() - 1) pixels[(y + row) * width + x + column] = dot;
        }
    }
}

BarCase::Pixels BarCase::pixels() const {
    Pixels pixels{};
    stamp(pixels, image_, 0, 0, 0);
    const auto put = [&](const Strip& strip, std::string_view alphabet, std::string_view text, Field field) {
        for (int x = bar_pieces[field].x; const char letter : text) {
            const std::size_t frame = alphabet.find(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
            if (frame != std::string::npos) stamp(pixels, strip, static_cast<int>(frame), x, bar_pieces[field].y);
            x += 6;
        }
    };
    put(digits_, "0123456789", fmt::format("{:5}", values_[score]), score);
    put(digits_, "0123456789", fmt::format("{:02}", std::min(values_[lives], 99)), lives);
    put(letters_, bar_alphabet, place_, place);
    put(letters_, bar_alphabet, weapon_names[std::min(values_[weapon], 2)], weapon);
    stamp(pixels, gauge_, 0, 40, 0, (values_[boss] * 45 + 998) / 999);
    for (int heart = 0; heart < 4 && values_[hearts] > 2 * heart; ++heart)
        stamp(pixels, hearts_, values_[hearts] == 2 * heart + 1 ? 0 : 1, 100 + 8 * heart, 3);
    if (values_[face] != 0) stamp(pixels, faces_, std::min(values_[face], faces_.frames) - 1, 224, 0);
    return pixels;
}

BarCase::Pixels BarCase::nearest(const std::deque<Pixels>& recent, const vdp::Frame& frame, const vdp::Colour* colours,
                                 int moved) {
    Pixels nearest = recent.back();
    for (const BarPiece& piece : bar_pieces) {
        for (int first = piece.x; first < piece.x + piece.count * piece.width; first += piece.width) {
            const auto each = [&](const auto& visit) {
                for (int y = piece.y; y < piece.y + piece.height; ++y)
                    for (int x = first; x < first + piece.width; ++x)
                        if (!visit(y * width + x, (top + y) * vdp::Frame::width + left + x + moved)) return false;
                return true;
            };
            const auto shown = std::find_if(recent.rbegin(), recent.rend(), [&](const Pixels& pixels) {
                return each([&](int dot, int at) { return frame.pixels[at] == colours[pixels[dot]]; });
            });
            if (shown != recent.rend()) each([&](int dot, int) { return nearest[dot] = (*shown)[dot], true; });
        }
    }
    return nearest;
}

void BarCase::paint(const Pixels& pixels, vdp::Frame& frame, const vdp::Colour* colours, int moved) {
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            frame.pixels[(top + y) * vdp::Frame::width + left + x + moved] = colours[pixels[y * width + x]];
}

}  // namespace msx2kit::test
