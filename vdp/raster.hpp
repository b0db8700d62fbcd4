// Where the beam is: the parts of a frame, the two interrupts, the field and the blink phase.
#pragma once

#include <algorithm>

#include "vdp/clock.hpp"
#include "vdp/settings.hpp"

namespace msx2kit::vdp {

/// The cycles of a line at which its pixels begin and end.
inline int picture_left(const Settings& settings) {
    return (is_text(settings.mode) ? 294 : 258) + 4 * settings.shift;
}
inline int picture_right(const Settings& settings) {
    return picture_left(settings) + (is_text(settings.mode) ? 960 : 1024);
}

class Raster {
public:
    /// The frame rate and the vertical position are fixed here for the whole frame.
    void start_frame(Cycles now, const Settings& settings);
    /// Call after a change to LN, to R#19, R#23 or IE1, and to R#13.
    void plan_picture(Cycles now, const Settings& settings);
    void plan_line_interrupt(Cycles now, const Settings& settings);
    void restart_blinking(const Settings& settings);

    /// When the picture next begins or ends.
    Cycles next_edge() const { return std::min(opens_at_, closes_at_); }
    void pass_edge();

    Cycles frame_start() const { return frame_start_; }
    Cycles frame_end() const { return frame_start_ + frame_length(); }
    bool pal() const { return pal_; }
    bool interlaced() const { return interlaced_; }
    bool odd_field() const { return odd_field_; }  // EO
    bool blink_on() const { return blink_on_; }
    /// Counted from the vertical sync.
    int first_picture_line() const { return first_picture_line_; }
    /// Stays true through the borders if a program dodges the end of the picture by changing LN.
    bool in_picture() const { return in_picture_; }

    bool frame_flag() const { return frame_flag_since_ != never; }       // F
    bool line_flag(Cycles now, const Settings& settings) const;          // FH
    bool vertical_blank(Cycles now) const;                               // VR
    static bool horizontal_blank(Cycles now, const Settings& settings);  // HR
    void clear_frame_flag() { frame_flag_since_ = never; }
    void clear_line_flag(Cycles now);
    Cycles interrupt_time(const Settings& settings) const;

private:
    Cycles frame_length() const { return (pal_ ? 313 : 262) * cycles_per_line; }
    Cycles picture_start() const;
    Cycles next_frame_interrupt_time(const Settings& settings) const;
    Cycles this_frame_interrupt_time(const Settings& settings) const;

    Cycles frame_start_ = 0;
    bool pal_ = false;
    bool interlaced_ = false;
    bool odd_field_ = false;
    int lines_down_ = 0;
    int first_picture_line_ = 0;
    int picture_lines_ = 0;

    bool in_picture_ = false;
    Cycles opens_at_ = never;
    Cycles closes_at_ = never;
    Cycles frame_flag_since_ = never;

    /// Cycles into the frame at which R#19 matches.
    Cycles line_match_ = never;
    /// When the line interrupt comes, or came. The first is one that is still held from an earlier plan.
    Cycles line_flag_since_ = never;
    Cycles line_interrupt_at_ = never;

    bool blink_on_ = false;
    int blink_frames_left_ = 0;
};

}  // namespace msx2kit::vdp
