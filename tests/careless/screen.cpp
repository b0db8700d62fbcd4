// The model's screen: colours, the plain screen and pictures.
//
// Every frame must be one whole look, with one palette and one border. The only looks that are part-drawn are those
// with several drafts: between a call that draws (a window, a fill, text, a picture or a step of its fade) and the next
// reading of the keys, a pixel may be as it was or as any stroke since has left it. Nothing else may differ.
#include <algorithm>
#include <utility>

#include "tests/careless/model.hpp"

namespace msx2kit::careless {
namespace {

constexpr Box whole_screen{0, 0, screen_width, screen_height};

}  // namespace

int faded(const Picture& picture, int entry, int levels) {
    if (levels == 0) return 0;
    for (const std::vector<int>& ramp : picture.ramps)
        if (std::find(ramp.begin() + levels - 1, ramp.end(), entry) != ramp.end()) return ramp[levels - 1];
    return 0;
}

Colours colours_of(const Palette& palette) {
    return {palette, 0, static_cast<int>(std::ranges::find(palette, white) - palette.begin()),
            static_cast<int>(std::ranges::find(palette, black) - palette.begin())};
}

Palette Model::dimmed() const {
    Palette palette{};
    for (int entry = 0; entry < 16; ++entry)
        for (const int shift : {0, 3, 6})
            palette[entry] |= std::max(0, (colours.palette[entry] >> shift & 7) - darkness_) << shift;
    return palette;
}

bool Model::is_turning(int entry) const {
    return on_map && !set_by_hand_[entry] && std::ranges::any_of(field.map().cycles, [&](const Cycle& cycle) {
               return std::ranges::count(cycle.entries, entry) > 0;
           });
}

/// For each tick, and for each frame of a palette fade.
void Model::turn_cycles() {
    if (!on_map) return;
    show_drafts();  // what has been drawn shows in the old colours first
    ++cycled_frames_;
    for (const auto& [entries, ms] : field.map().cycles) {
        const int count = static_cast<int>(entries.size()), steps = cycled_frames_ * 1000 / (plan.hz * ms);
        for (int place = 0; place < count; ++place) {
            if (!set_by_hand_[entries[place]])
                colours.palette[entries[place]] = field.map().palette[entries[wrapped(place - steps, count)]];
        }
    }
}

void Model::show(bool may_be_skipped) {
    if (!may_be_skipped && drafts_.size() > 1) {
        show_drafts();
        drafts_ = {drafts_.back()};
    }

    Look look{tick, may_be_skipped, dimmed(), colours.border, {}, drafts_};
    if (on_map && !is_held()) last_view_ = field.view(tick, {});
    if (on_map) look.view = last_view_;
    look.shaken_by = shaken_by_;
    if (on_map) look.bar = bar.look(tick, plan.maps[field.number()].palette);
    look.stage = stage_figures_;

    viewer_.expect(std::move(look));
}

/// While a screen is loaded, all is border.
void Model::show_blank() {
    viewer_.expect({tick, true, dimmed(), colours.border});
}

void Model::show_drafts() {
    if (std::exchange(has_new_draft_, false)) show(true);
}

void Model::hold_still() {
    if (!on_map || is_held()) return;
    field.glide();
    show();
    is_still_ = true;
}

void Model::clear_stage() {
    show_drafts();
    stage = {};
    if (!std::exchange(stage_figures_, {}).empty()) show(true);
}

void Model::leave_map() {
    hold_still();
    show_drafts();
    forget_windows();
    if (on_map) map_colours_ = colours, palettes_picture_ = nullptr;
    on_map = false;
    drawn.clear();
    clear_stage();
}

Canvas& Model::new_draft() {
    viewer_.begin_drawing(tick);
    const auto draft = std::make_shared<Canvas>(*drafts_.back());
    drafts_.push_back(draft);
    has_new_draft_ = true;
    return *draft;
}

void Model::fill(const Box& box, int entry) {
    Canvas& canvas = new_draft();
    for (int y = box.y; y < std::min(box.y + box.height, screen_height); ++y)
        for (int x = box.x; x < std::min(box.x + box.width, screen_width); ++x) canvas[y * screen_width + x] = entry;
}

int Model::width_of(const std::string& line) const {
    int width = 0;
    for (const char letter : line) width += glyph_of(plan, letter).width;
    return width;
}

int Model::line_height() const {
    return page_height / std::min(4, page_height / plan.font_height);
}

void Model::put_line(Point place, const std::string& line) {
    Canvas& canvas = new_draft();
    for (const char letter : line) {
        const Glyph glyph = glyph_of(plan, letter);
        for (int column = 0; column < glyph.width; ++column, ++place.x) {
            for (int row = 0; row < plan.font_height; ++row) {
                if (!whole_screen.holds({place.x, place.y + row})) continue;
                canvas[(place.y + row) * screen_width + place.x] =
                    glyph.rows[row] << column & 0x8000 ? colours.ink : colours.paper;
            }
        }
    }
}

void Model::start_plain_screen(const Colours& new_colours) {
    leave_map();
    show_blank();
    colours = new_colours;
    const auto canvas = std::make_shared<Canvas>();
    canvas->fill(colours.border);
    drafts_ = {canvas};
    picture_ = nullptr;
    show(true);
}

void Model::clear() {
    start_plain_screen({colours.palette, colours.paper, colours.ink, colours.paper});
}

void Model::fill_screen(const Box& box, int entry) {
    if (on_map) clear();
    fill(box, entry);
}

void Model::print(Point place, const std::vector<std::string>& lines) {
    if (on_map) clear();
    for (const std::string& line : lines) put_line(place, line), place.y += line_height();
}

/// A picture takes whole bytes of VRAM, so a column of colour 0 may come with it on either side.
void Model::put_picture(const std::function<int(Point)>& levels_at) {
    const Box& place = picture_->place;
    Canvas& canvas = new_draft();
    for (int y = place.y; y < place.y + place.height; ++y) {
        for (int x = place.x & ~1; x < ((place.x + place.width + 1) & ~1); ++x) {
            const Point dot{x - place.x, y - place.y};
            canvas[y * screen_width + x] =
                place.holds({x, y}) ? faded(*picture_, picture_->pixels[dot.y * place.width + dot.x], levels_at(dot))
                                    : 0;
        }
    }
}

void Model::show_picture(int number) {
    if (number >= std::ssize(plan.pictures)) return;
    const Picture& picture = plan.pictures[number];
    if (on_map) start_plain_screen({colours.palette});
    leave_map();
    colours = colours_of(picture.palette);
    picture_ = palettes_picture_ = &picture;
    put_picture([](Point) { return 0; });
    put_picture([&](Point) { return static_cast<int>(picture.ramps[0].size()); });
    intact_picture_ = drafts_.back();
}

void Model::fade_picture_in(int number) {
    if (number >= std::ssize(plan.pictures)) return;
    start_plain_screen(colours_of(plan.pictures[number].palette));
    picture_ = palettes_picture_ = &plan.pictures[number];
    run_fade(true);
    intact_picture_ = drafts_.back();
}

void Model::fade_picture_out() {
    if (picture_ != nullptr) erase_pictures(), forget_windows(), clear_stage(), run_fade(false);
    picture_ = nullptr;
}

void Model::run_fade(bool fades_in) {
    const int levels = static_cast<int>(picture_->ramps[0].size());
    // What has been drawn over a picture goes as the fade reaches it.
    const std::vector over = !fades_in && *drafts_.back() != *intact_picture_ ? drafts_ : decltype(drafts_){};
    std::array<int, 16> done{};  // levels, for a pixel's row of two and its column of eight
    const auto put = [&] {
        put_picture([&](Point dot) {
            const int passed = done[dot.y % 2 * 8 + dot.x % 8];
            return fades_in ? passed : levels - passed;
        });
    };
    const auto step = [&](Point cell) {
        for (int waited = 0; waited < picture_->frames_per_step; ++waited) {
            read_keys();
            if (pressed & sim::key::space) return false;
            if (waited == 0 && cell.x < 8) ++done[cell.y * 8 + cell.x];
            if (waited == 0) drafts_.insert(drafts_.begin(), over.begin(), over.end());
            put();
            if (waited + 1 < picture_->frames_per_step) continue;
            if (over.empty()) show();
            show_drafts();
            drafts_ = {drafts_.back()};
        }
        return true;
    };
    bool goes_on = true;
    for (int level = 0; level < levels; ++level)
        for (const Point cell : picture_->mesh)
            for (int x = cell.x; x <= 8 && goes_on; x += 2) goes_on = step({x, cell.y});
    done.fill(levels);
    drafts_.insert(drafts_.begin(), over.begin(), over.end());
    put();
    pressed = 0;
}

/// Below a map that stands still it changes at once.
void Model::show_bar() {
    if (on_map && is_still_) show(true);
}

void Model::set_colour(int entry, vdp::Colour colour) {
    const bool comes_with_tick = on_map && !is_held() && entry != colours.border;
    if (!comes_with_tick) hold_still(), show_drafts();
    colours.palette[entry] = colour;
    if (on_map) set_by_hand_.set(entry);

    if (!comes_with_tick) show(true);
}

void Model::fade_palette(int darkness, int frames_a_step) {
    hold_still();
    show_drafts();
    while (darkness_ != darkness) {
        for (int waited = 1; waited < frames_a_step; ++waited) turn_cycles(), show();
        darkness_ += darkness_ < darkness ? 1 : -1;
        turn_cycles();
        show(darkness_ == darkness);
    }
}

}  // namespace msx2kit::careless
