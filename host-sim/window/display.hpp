// An SDL2 window that Dear ImGui draws into.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <map>
#include <span>
#include <string>

#include "vdp/frame.hpp"

namespace msx2kit::sim {

class Display {
public:
    /// Throws Error.
    explicit Display(const std::string& title);
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    /// Passes on what the mouse does.
    void observe(const SDL_Event& event);
    void begin_frame();
    void end_frame();

    /// A texture of these pixels, good until the next call with the same name.
    ImTextureID texture(const std::string& name, std::span<const vdp::Colour> pixels, int width);

    void toggle_full_screen();
    /// As far as the desktop allows.
    void widen(int pixels);

private:
    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    std::map<std::string, SDL_Texture*> textures_;
    bool mouse_held_ = false, mouse_clicked_ = false;
    Uint64 last_frame_ = 0;
};

ImU32 to_imgui(vdp::Colour colour);

}  // namespace msx2kit::sim
