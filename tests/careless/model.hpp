// The game as the docs tell it, played beside the real one. It runs straight through, as a game's own C does: where
// it needs keys or the next call it takes them from the trace, and the frames that have gone by meanwhile are checked.
#pragma once

#include <map>

#include "tests/careless/bar.hpp"
#include "tests/careless/ear.hpp"
#include "tests/careless/field.hpp"
#include "tests/careless/saves.hpp"
#include "tests/careless/stage.hpp"
#include "tests/careless/viewer.hpp"
#include "tests/careless/window_parts.hpp"

namespace msx2kit::careless {

struct Colours {
    Palette palette{};
    int border = 0, ink = 0, paper = 0;
};

/// By picture_draw.
struct Drawn {
    const Picture* picture = nullptr;
    Box box;
    bool operator==(const Drawn& other) const {
        return picture == other.picture && box.x == other.box.x && box.y == other.box.y;
    }
};

class Model {
public:
    Model(const Plan& project, Trace& trace)
        : plan(project), field(project), ear(project), bar(project), trace_(trace) {}

    /// Throws Fault.
    void play(int frames);
    /// What the call under way is going to return, for where the docs allow more than one result.
    int coming_result() { return coming_question().value; }

    // The loop: model.cpp.
    void wait(int ticks);
    void wait_for_space();
    void load_map(int map, Point cell, std::optional<Point> exact_place = {});
    void warp(int map, int thing, int cause = none);
    void show_map();
    bool set_tile(Point cell, int number);
    void cut();
    const Thing* find_thing(int object) const;
    int random();

    // Keys: keys.cpp. A mask is made of the KEY_ bits.
    bool key_held(int mask);
    bool key_pressed(int mask);
    bool key_repeated(int mask);
    bool keyboard(int key, bool newly);
    bool joystick2(int mask, bool newly);

    // The screen: screen.cpp.
    void hold_still();
    void clear();
    void show_picture(int number);
    void fade_picture_in(int number);
    void fade_picture_out();
    void fill_screen(const Box& box, int entry);
    void print(Point place, const std::vector<std::string>& lines);
    void show_bar();
    void set_colour(int entry, vdp::Colour colour);
    void fade_palette(int darkness, int frames_a_step);
    bool is_dark() const { return darkness_ != 0; }

    // drawn_pictures.cpp. With frames a step they seep.
    void draw_picture(int number, Point corner, std::optional<int> frames_a_step = {});
    void erase_picture(int number, Point corner, std::optional<int> frames_a_step = {});
    void erase_pictures();
    void shake(Point by, int frames);
    void flash(vdp::Colour colour, int frames);
    std::vector<Drawn> drawn;  // from the back
    int create_screen_actor(int sheet, Point place);
    Stage stage;

    // Text: prose.cpp.
    bool has_text(int text) const { return text < std::ssize(plan.strings); }
    /// With its values.
    std::string spelled(int text, int depth = 0) const;
    std::vector<TextLine> lines_of(const std::string& text, int room) const;
    int widest_of(const std::vector<TextLine>& lines) const;
    int line_height() const;

    // The game's windows: windows.cpp.
    int window_count() const { return static_cast<int>(windows_.size()); }
    int open_window(const Box& box);
    void close_windows_from(int window);
    void set_ink(int window, int entry);
    void erase_in(int window, Box box);
    void print_in(int window, Point place, const std::string& text, bool on_right);

    // Dialogue and menus: dialogue.cpp and menus.cpp.
    void say(int text);
    int choose_in(int window, MenuModel& menu);
    int ask(int question, MenuModel& menu);
    bool enter_name(int prompt, int letters);
    bool enter(int prompt, int letters, std::string_view layout, std::string& name);

    Speech speech;
    const Plan& plan;
    Field field;
    Ear ear;
    Saves saves;
    StoryMemory story;
    Bar bar;
    Colours colours;
    sim::Keys held = 0, pressed = 0;
    std::uint16_t chance = 1;
    bool on_map = false, awaits_space = false, awaits_cancel = false;
    int frame = 0, tick = 0;
    std::deque<std::string> last_calls;

private:
    Event await(Event::Kind kind);
    const Event& coming_question();
    void read_keys();
    void end_tick(bool is_in_flux = false);
    void advance_actors();
    void run_hook(int hook, int object = 0);
    void react();
    void tell_hits();
    bool talk();
    void set_off(int thing);

    sim::Keys ask_about(int mask);
    bool was_read_before(int row);

    Palette dimmed() const;
    void turn_cycles();
    void show(bool may_be_skipped = false);
    void show_blank();
    void show_drafts();
    Canvas& new_draft();
    void fill(const Box& box, int entry);
    void put_line(Point place, const std::string& line);
    int width_of(const std::string& line) const;
    void clear_stage();
    void leave_map();
    void start_plain_screen(const Colours& new_colours);
    void put_picture(const std::function<int(Point)>& levels_at);
    void run_fade(bool fades_in);

    std::optional<Drawn> placed(int number, Point corner) const;
    std::size_t lowest_window_at(Point place) const;
    Canvas beneath_windows(const Drawn& within) const;
    std::vector<Box> covers() const;  // what hides actors
    bool is_covered() const { return !windows_.empty() || !drawn.empty() || is_seeping_out_; }
    void cover_map();
    void let_map_go_on();
    void put_beneath_windows(const Drawn& within, const Canvas& pixels);
    bool seep_level(const Drawn& subject, int frames_a_step, const std::function<int(int, int)>& shade);
    void settle();

    bool is_held() const { return is_still_ || is_covered(); }
    void look_at_actors_anew();
    void forget_windows();
    bool push_window(Box box, bool dodges);
    bool opens_at_top(const Box& if_so);
    bool is_turning(int entry) const;
    int nearest_entry(vdp::Colour colour, const Palette& palette, std::vector<vdp::Colour> shunned = {}) const;
    int pixel_of(const OpenWindow& window, Point place) const;
    void put(Point place, int entry);
    void put_back(const OpenWindow& window);
    void blank_out(int window, const Box& box);
    void put_ink(Point place, const std::string& line, int entry);
    void put_arrow(Point place, int direction, int entry);
    void show_more(int window, int direction, bool shown);
    Box inside_of(int window) const;
    bool is_uncovered(int window, const Box& box) const;

    bool show_pages(int text);
    int put_portrait();
    void type_line(Point place, const std::string& line, Typing& typing);

    bool begin_menu(int window, MenuModel& menu);
    int lines_of_row(const MenuModel& menu, int row) const;
    void reveal(MenuModel& menu) const;
    void draw_rows(MenuModel& menu);
    int ink_for(const MenuModel& menu, int item) const;
    void show_cursor(const MenuModel& menu, bool shown);
    void point_at(MenuModel& menu, int item);
    int moved(const MenuModel& menu);
    int pick(MenuModel& menu);
    void draw_name(int window, int top, int letters, const std::string& name);
    void await_space();

    Trace& trace_;
    Viewer viewer_;
    int last_frame_ = 0;
    std::optional<View> last_view_;  // actors that are moved while it stands still show with the next tick
    bool is_still_ = false;          // the map's last picture is up, and the next tick has not begun
    int darkness_ = 0;

    sim::Keys down_ = 0, last_down_ = 0;  // all of them, as they are on the keyboard and the joysticks
    bool reads_menu_keys_ = false;
    std::optional<int> repeats_from_;    // a tick
    std::map<int, int> rows_read_from_;  // and here
    int cycled_frames_ = 0;
    std::bitset<16> set_by_hand_;  // those entries no longer move

    Colours map_colours_;
    std::vector<std::shared_ptr<const Canvas>> drafts_;
    bool has_new_draft_ = false;
    const Picture* picture_ = nullptr;  // the one that picture_fade_out would take away
    std::shared_ptr<const Canvas> intact_picture_;
    Canvas backdrop_{};  // what the drawn pictures cover
    Point shaken_by_;
    bool is_seeping_out_ = false;
    const Picture* palettes_picture_ = nullptr;  // null while the palette is a map's
    std::vector<Figure> stage_figures_;          // as they were last drawn

    std::vector<OpenWindow> windows_;
    int windows_tick_ = 0;  // when the first was opened
    Palette skin_palette_{};
    Canvas* stroke_ = nullptr;  // the draft that `put` last began, and the pixels that it has changed there
    std::bitset<screen_width * screen_height> stroked_;
};

/// With the lightest entry for ink, the darkest for paper, and the first for the border.
Colours colours_of(const Palette& palette);
/// After so many levels of docs/fade.md.
int faded(const Picture& picture, int entry, int levels);

}  // namespace msx2kit::careless
