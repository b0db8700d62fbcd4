#include "host-sim/window/window.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>

#include "host-sim/window/panels.hpp"
#include "host-sim/window/player_input.hpp"
#include "host-sim/window/speaker.hpp"

namespace msx2kit::sim {
namespace {

using namespace std::chrono_literals;

constexpr float sidebar_width = panel_width + 32;
constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove;
constexpr const char* help = R"(Arrows, Space,  play; or game controllers
M, Esc, Return

P or Pause      pause, and go on
, and .         a frame back, a frame on;
                also Page Up and Page Down;
                with Shift, a second
S               slow motion: 1/2, 1/4, 1/8
T               the slider over the whole run
R               start again
Ctrl+M          mute, and sound again

F2  VRAM        F5  registers
F3  palette     F6  map
F4  sprites     F7  time line
F10 sound       V   story variables

F8              save the run as an input script
F9              start or end a GIF
F12             save a screenshot
F11             full screen
F1              this help
Ctrl+Q          quit)";
constexpr const char* keyboard_help = R"(This game gets the whole keyboard, so hold the
left Ctrl for the letters above. Its F1 to F5
are keypad 1 to 5.)";

class Window {
public:
    Window(Workbench& bench, WindowOptions& options)
        : bench_(bench), options_(options), display_(bench.game().name + " - msx2kit") {
        bench_.set_hooks({.played = [this](const vdp::Frame& frame, double seconds) { played(frame, seconds); },
                          .reloaded = [this] { options_.tell("reloaded"); },
                          .failed = options_.tell});
    }
    ~Window() { bench_.set_hooks({}); }

    void run() {
        options_.tell("F1 in the window lists the keys");
        if (!speaker_.failure().empty()) options_.tell("there is no sound: " + speaker_.failure());
        while (open_) {
            take_events();
            bench_.work();
            // A slow computer must still get to its events.
            const auto now = Clock::now();
            for (int frames = 0; frames < 4 && open_ && !bench_.paused() && now >= bench_.idle_until() &&
                                 bench_.play(now, take_input());)
                ++frames;
            if (needs_drawing()) draw();
        }
        if (options_.captures.recording()) toggle_recording();
    }

private:
    bool game_has_keyboard() const { return bench_.game().reads_keyboard; }
    Keys take_input() { return input_.take(game_has_keyboard()); }

    void played(const vdp::Frame& frame, double seconds) {
        if (!muted_ && !bench_.paused()) speaker_.play(bench_.history().machine()->sound(), bench_.speed());
        options_.played(frame, seconds);
        options_.captures.add(frame, seconds);
        if (options_.frames && --*options_.frames == 0) open_ = false;
    }

    void take_events() {
        const auto now = Clock::now();
        const auto wait =
            std::chrono::ceil<std::chrono::milliseconds>(std::clamp(bench_.idle_until(), now, now + 10ms) - now);
        SDL_Event event;
        for (bool more = SDL_WaitEventTimeout(&event, static_cast<int>(wait.count())); more;
             more = SDL_PollEvent(&event)) {
            stirred_ = now;
            display_.observe(event);
            const bool closes_help = shows_help_ && event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
            if (!closes_help) input_.observe(event);
            if (event.type == SDL_QUIT) open_ = false;
            if (event.type != SDL_KEYDOWN) continue;
            try {
                press(event.key);
            } catch (const Error& error) {
                say(error.what());
            }
        }
    }

    void press(const SDL_KeyboardEvent& key) {
        const SDL_Keycode code = key.keysym.sym;
        const bool control = key.keysym.mod & KMOD_LCTRL, is_letter = code < 0x80;
        if (is_letter && game_has_keyboard() && !control) return;
        const int frames = key.keysym.mod & KMOD_SHIFT ? 60 : 1;
        if (code == SDLK_COMMA || code == SDLK_PAGEUP) bench_.seek(bench_.history().frame() - frames);
        if (code == SDLK_PERIOD || code == SDLK_PAGEDOWN)
            for (int n = 0; n < frames; ++n) bench_.step_forwards(take_input());
        if (key.repeat) return;
        for (int n = 0; n < std::ssize(panels); ++n)
            if (code == panels[n].key) toggle_panel(n);
        if (code == SDLK_F1) shows_help_ = !shows_help_;
        if (code == SDLK_ESCAPE) shows_help_ = false;
        if (code == SDLK_p || code == SDLK_PAUSE) bench_.set_paused(!bench_.paused());
        if (code == SDLK_s) bench_.set_speed(bench_.speed() <= 0.125 ? 1 : bench_.speed() / 2);
        if (code == SDLK_t) shows_slider_ = !shows_slider_;
        if (code == SDLK_r) bench_.restart();
        if (code == SDLK_m && control) muted_ = !muted_, say(muted_ ? "muted" : "sound on");
        if (code == SDLK_F8) save_script();
        if (code == SDLK_F9) toggle_recording();
        if (code == SDLK_F11) display_.toggle_full_screen();
        if (code == SDLK_F12) say("saved " + options_.captures.save_screenshot(bench_.picture()).string());
        if (code == SDLK_q && control) open_ = false;
    }

    void toggle_panel(int number) {
        const bool had_any = shown_panels_.any();
        shown_panels_.flip(number);
        newest_panel_ = number;
        if (had_any != shown_panels_.any()) display_.widen(had_any ? -int(sidebar_width) : int(sidebar_width));
    }

    void save_script() {
        const auto caveat = script_caveat(bench_.history().run());
        say("saved " + options_.captures.save_script(bench_.history().run()).string() + (caveat ? "\n" + *caveat : ""));
    }

    void toggle_recording() {
        if (!options_.captures.recording()) return options_.captures.start_recording(bench_.picture());
        say("saved " + options_.captures.finish_recording().string());
    }

    void say(std::string message) {
        options_.tell(message);
        message_ = std::move(message);
        message_until_ = Clock::now() + 4s;
    }

    /// An idle window still draws a few times a second, for what changes with no event.
    bool needs_drawing() {
        const auto now = Clock::now();
        const bool live = shown_panels_.any() || shows_slider_ || bench_.paused();
        const std::array state{bench_.picture_count(), live ? bench_.history().frame() : 0, int(bench_.error().size())};
        if (state == drawn_state_ && now < drawn_at_ + (now < stirred_ + 100ms ? 15ms : 200ms)) return false;
        drawn_state_ = state;
        drawn_at_ = now;
        return true;
    }

    void draw() {
        display_.begin_frame();
        ImVec2 room = ImGui::GetIO().DisplaySize;
        if (shown_panels_.any()) room.x -= sidebar_width, draw_panels(room);
        draw_picture(room);
        if (shows_slider_ || bench_.paused()) draw_slider(room);
        draw_messages(room);
        if (shows_help_) draw_help(room);
        display_.end_frame();
    }

    void draw_picture(ImVec2 room) {
        const vdp::Frame& frame = bench_.picture();
        const int scale = std::max(1, std::min(int(room.x) / vdp::Frame::width, int(room.y) / vdp::Frame::height));
        const bool wide = !frame.wide_pixels.empty() && scale > 1;
        const int width = scale * vdp::Frame::width, height = scale * vdp::Frame::height;
        const int x = (int(room.x) - width) / 2, y = (int(room.y) - height) / 2;
        ImGui::GetBackgroundDrawList()->AddImage(
            display_.texture("picture", wide ? frame.wide_pixels : frame.pixels, (wide ? 2 : 1) * vdp::Frame::width),
            ImVec2(float(x), float(y)), ImVec2(float(x + width), float(y + height)));
    }

    void draw_panels(ImVec2 room) {
        ImGui::SetNextWindowPos({room.x, 0});
        ImGui::SetNextWindowSize({sidebar_width, room.y});
        ImGui::Begin("panels", nullptr, fixed);
        const Machine* machine = bench_.history().machine();
        for (int n = 0; machine && n < std::ssize(panels); ++n) {
            if (!shown_panels_[n]) continue;
            if (n == newest_panel_ && Clock::now() < stirred_ + 50ms) ImGui::SetScrollHereY(0);
            if (ImGui::CollapsingHeader(fmt::format("{} ({})", panels[n].name, SDL_GetKeyName(panels[n].key)).c_str(),
                                        ImGuiTreeNodeFlags_DefaultOpen))
                panels[n].draw({display_, bench_.game(), *machine, bench_});
        }
        if (Clock::now() >= stirred_ + 50ms) newest_panel_ = -1;
        ImGui::End();
    }

    void draw_slider(ImVec2 room) {
        ImGui::SetNextWindowPos({0, room.y}, 0, {0, 1});
        ImGui::SetNextWindowSize({room.x, 0});
        ImGui::Begin("time", nullptr, fixed);
        if (ImGui::Button(bench_.paused() ? "Play " : "Pause")) bench_.set_paused(!bench_.paused());
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        int frame = bench_.history().frame();
        const int last = std::max(0, bench_.history().run().length() - 1);
        if (ImGui::SliderInt("##frame", &frame, 0, last, fmt::format("frame %d of {}", last).c_str(),
                             ImGuiSliderFlags_NoInput))
            bench_.seek(frame);
        ImGui::End();
    }

    void draw_messages(ImVec2 room) {
        std::vector<std::string> lines;
        if (!bench_.error().empty()) lines.push_back(bench_.error());
        if (Clock::now() < message_until_) lines.push_back(message_);
        if (options_.captures.recording()) lines.emplace_back("Recording; F9 ends it");
        if (bench_.speed() != 1) lines.push_back(fmt::format("Speed 1/{:.0f}", 1 / bench_.speed()));
        const auto progress = bench_.progress();
        if (!progress && !bench_.building()) idle_at_ = Clock::now();
        if (Clock::now() > idle_at_ + 400ms)
            lines.push_back(progress ? fmt::format("Replaying: {:.0f}%", 100 * *progress) : "Building");
        if (lines.empty()) return;
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize({room.x, 0});
        ImGui::PushStyleColor(ImGuiCol_WindowBg,
                              bench_.error().empty() ? IM_COL32(30, 30, 40, 255) : IM_COL32(128, 16, 16, 255));
        ImGui::Begin("messages", nullptr, fixed | ImGuiWindowFlags_NoScrollbar);
        for (const std::string& line : lines) write_line(line);
        ImGui::End();
        ImGui::PopStyleColor();
    }

    void draw_help(ImVec2 room) const {
        ImGui::SetNextWindowPos({room.x / 2, room.y / 2}, 0, {0.5F, 0.5F});
        ImGui::Begin("help", nullptr, fixed | ImGuiWindowFlags_AlwaysAutoResize);
        ImGui::TextUnformatted(help);
        if (game_has_keyboard()) ImGui::Separator(), ImGui::TextUnformatted(keyboard_help);
        ImGui::End();
    }

    Workbench& bench_;
    WindowOptions& options_;
    Display display_;
    Speaker speaker_;  // closed before the display ends SDL
    PlayerInput input_;
    bool open_ = true, muted_ = false, shows_help_ = false, shows_slider_ = false;
    std::bitset<panels.size()> shown_panels_;
    int newest_panel_ = -1;
    std::string message_;
    std::array<int, 3> drawn_state_{};
    Clock::time_point message_until_, drawn_at_, stirred_, idle_at_ = Clock::now();
};

}  // namespace

void run_window(Workbench& bench, WindowOptions& options) {
    Window(bench, options).run();
}

}  // namespace msx2kit::sim
