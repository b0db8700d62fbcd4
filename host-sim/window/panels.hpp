// The panels beside the picture.
#pragma once

#include <array>

#include "host-sim/window/display.hpp"
#include "host-sim/workbench/workbench.hpp"

namespace msx2kit::sim {

/// What a panel may take.
constexpr float panel_width = 528;

struct PanelView {
    Display& display;
    const Game& game;
    const Machine& machine;
    Workbench& bench;
};

void draw_vram_panel(const PanelView& view);
void draw_palette_panel(const PanelView& view);
void draw_sprite_panel(const PanelView& view);
void draw_register_panel(const PanelView& view);
void draw_map_panel(const PanelView& view);
void draw_timeline_panel(const PanelView& view);
void draw_sound_panel(const PanelView& view);
void draw_story_panel(const PanelView& view);

struct Panel {
    const char* name;
    SDL_Keycode key;
    void (*draw)(const PanelView&);
};

constexpr std::array<Panel, 8> panels{{{"VRAM", SDLK_F2, draw_vram_panel},
                                       {"Palette", SDLK_F3, draw_palette_panel},
                                       {"Sprites", SDLK_F4, draw_sprite_panel},
                                       {"Registers", SDLK_F5, draw_register_panel},
                                       {"Map", SDLK_F6, draw_map_panel},
                                       {"Time line", SDLK_F7, draw_timeline_panel},
                                       {"Sound", SDLK_F10, draw_sound_panel},
                                       {"Story", SDLK_v, draw_story_panel}}};

namespace ink {
constexpr ImU32 white = IM_COL32_WHITE, red = IM_COL32(255, 80, 80, 255), green = IM_COL32(90, 230, 110, 255),
                blue = IM_COL32(100, 170, 255, 255), yellow = IM_COL32(255, 220, 70, 255),
                grey = IM_COL32(70, 70, 78, 255);
}

/// Takes room for drawing of the panel's own.
struct Canvas {
    Canvas(float width, float height);
    void fill(float x, float y, float width, float height, ImU32 colour) const;
    void outline(float x, float y, float width, float height, ImU32 colour) const;
    void text(float x, float y, const std::string& words, ImU32 colour = ink::white) const;
    /// Of a texture, the part from `top` to `bottom`, each 0 to 1.
    void image(ImTextureID texture, float x, float y, float width, float height, float top = 0, float bottom = 1) const;

    ImVec2 corner;
    ImDrawList* list;
};

void write_line(const std::string& words);
void write_legend(std::initializer_list<std::pair<ImU32, const char*>> entries);

}  // namespace msx2kit::sim
