#include "host-sim/window/display.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "asmgen/diagnostic.hpp"
#include "host-sim/picture.hpp"

namespace msx2kit::sim {
namespace {

constexpr int largest_first_scale = 3;

[[noreturn]] void refuse(const std::string& reason) {
    SDL_Quit();
    throw Error({}, "cannot open a window: " + reason, "without a display, use --headless with --film or --gif");
}

void draw_list(SDL_Renderer* renderer, const ImDrawList& list) {
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4& clip = command.ClipRect;
        const SDL_Rect area{int(clip.x), int(clip.y), int(clip.z - clip.x), int(clip.w - clip.y)};
        if (area.w <= 0 || area.h <= 0) continue;
        SDL_RenderSetClipRect(renderer, &area);
        const ImDrawVert* first = list.VtxBuffer.Data + command.VtxOffset;
        SDL_RenderGeometryRaw(renderer, static_cast<SDL_Texture*>(command.GetTexID()), &first->pos.x, sizeof *first,
                              reinterpret_cast<const SDL_Color*>(&first->col), sizeof *first, &first->uv.x,
                              sizeof *first, list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                              list.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount),
                              sizeof(ImDrawIdx));
    }
}

}  // namespace

ImU32 to_imgui(vdp::Colour colour) {
    const Rgb rgb = to_rgb(colour);
    return IM_COL32(rgb.red, rgb.green, rgb.blue, 255);
}

Display::Display(const std::string& title) {
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) refuse(SDL_GetError());
    // SDL falls back on a driver that shows nothing.
    const std::string driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && !std::getenv("SDL_VIDEODRIVER")) refuse("there is no display");
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int scale = std::clamp((desktop.h - 40) / vdp::Frame::height, 1, largest_first_scale);
    // Hidden at first, since SDL may replace the window with another to suit the renderer.
    window_ = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, scale * vdp::Frame::width,
                               scale * vdp::Frame::height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN);
    if (window_) renderer_ = SDL_CreateRenderer(window_, -1, 0);
    if (!renderer_) refuse(SDL_GetError());
    SDL_SetWindowMinimumSize(window_, vdp::Frame::width, vdp::Frame::height);
    SDL_ShowWindow(window_);
    SDL_StopTextInput();

    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    ImGui::GetStyle().Colors[ImGuiCol_WindowBg].w = 1;
    unsigned char* pixels = nullptr;
    int width = 0, height = 0;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    SDL_Texture* font = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_UpdateTexture(font, nullptr, pixels, 4 * width);
    SDL_SetTextureBlendMode(font, SDL_BLENDMODE_BLEND);
    io.Fonts->SetTexID(font);
}

Display::~Display() {
    ImGui::DestroyContext();
    SDL_DestroyRenderer(renderer_);
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

void Display::observe(const SDL_Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    if (event.type == SDL_MOUSEMOTION) io.MousePos = ImVec2(float(event.motion.x), float(event.motion.y));
    if (event.type == SDL_MOUSEWHEEL) io.MouseWheel += float(event.wheel.y);
    if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
        event.button.button == SDL_BUTTON_LEFT) {
        mouse_held_ = event.type == SDL_MOUSEBUTTONDOWN;
        mouse_clicked_ |= mouse_held_;
    }
}

void Display::begin_frame() {
    ImGuiIO& io = ImGui::GetIO();
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(renderer_, &width, &height);
    io.DisplaySize = ImVec2(float(width), float(height));
    io.MouseDown[0] = std::exchange(mouse_clicked_, false) || mouse_held_;
    const Uint64 now = SDL_GetTicks64();
    io.DeltaTime = float(std::max<Uint64>(1, now - std::exchange(last_frame_, now))) / 1000;
    ImGui::NewFrame();
    SDL_RenderSetClipRect(renderer_, nullptr);
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
}

void Display::end_frame() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int index = 0; index < data.CmdListsCount; ++index) draw_list(renderer_, *data.CmdLists[index]);
    SDL_RenderPresent(renderer_);
}

ImTextureID Display::texture(const std::string& name, std::span<const vdp::Colour> pixels, int width) {
    const int height = static_cast<int>(pixels.size()) / width;
    SDL_Texture*& texture = textures_[name];
    int old_width = 0, old_height = 0;
    if (texture) SDL_QueryTexture(texture, nullptr, nullptr, &old_width, &old_height);
    if (old_width != width || old_height != height) {
        if (texture) SDL_DestroyTexture(texture);
        texture = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, width, height);
    }
    std::vector<ImU32> colours(pixels.size());
    std::ranges::transform(pixels, colours.begin(), to_imgui);
    SDL_UpdateTexture(texture, nullptr, colours.data(), 4 * width);
    return texture;
}

void Display::toggle_full_screen() {
    SDL_SetWindowFullscreen(window_,
                            SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Display::widen(int pixels) {
    if (SDL_GetWindowFlags(window_) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) return;
    SDL_Rect desktop{}, window{};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_), &desktop);
    SDL_GetWindowPosition(window_, &window.x, &window.y);
    SDL_GetWindowSize(window_, &window.w, &window.h);
    window.w = std::min(window.w + pixels, desktop.w);
    SDL_SetWindowSize(window_, window.w, window.h);
    if (window.x + window.w > desktop.x + desktop.w)
        SDL_SetWindowPosition(window_, desktop.x + desktop.w - window.w, window.y);
}

}  // namespace msx2kit::sim
