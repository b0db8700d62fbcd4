// The model's actors on the plain screen.
#pragma once

#include "tests/careless/field.hpp"

namespace msx2kit::careless {

struct ScreenActor {
    const Sheet* sheet = nullptr;  // null if it is not in use
    Point place, goal;
    int speed = 0, facing = 0;
    int animation = while_moving, frame = 0, ticks_left = 0;
    const Animation* named = nullptr;
    bool is_playing = false, is_hidden = false;

    void glide(Point to, int pixels);
    void animate(int how);
    void play(int name);
    void advance();
};

class Stage {
public:
    static constexpr int first_number = 0x80, most = 12;

    int create(const Sheet& sheet, Point place);
    ScreenActor* find(int number);
    void advance();
    std::vector<Figure> figures(const std::vector<Box>& windows) const;

private:
    std::array<ScreenActor, most> actors_;
};

}  // namespace msx2kit::careless
