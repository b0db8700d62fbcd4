// What docs/sound.md says the chips hold after each blank, worked out the plain way from the songs' own frames.
#pragma once

#include <string>

#include "audio/registers.hpp"
#include "tests/support/songs.hpp"

namespace msx2kit::test {

class SoundModel {
public:
    static constexpr int no_music = 0xFF;

    /// `soundtrack` must outlive the model and its copies.
    SoundModel(const Soundtrack& soundtrack, int hz, bool has_fm);

    // The calls. Numbers that name nothing are ignored.
    void play(int music);
    void jingle(int music);
    void stop();
    void fade_out(int frames_a_step);
    void sound(int number);
    void write(int number, int value);
    int playing() const { return state_.now.number; }
    /// The first halves of `play` and `jingle`, for a blank that comes in the middle of one.
    void prepare_to_play(int music);
    void prepare_for_jingle(int music);

    void blank();

    /// Empty if the chips hold what they should.
    std::string difference(const audio::Registers& chips) const;
    /// The song's own frames that the last blank played.
    const std::vector<const asmgen::SongFrame*>& frames_played() const { return played_; }
    bool is_in_effect() const { return state_.effect >= 0; }
    bool is_fading() const { return state_.fade_step > 0; }
    bool operator==(const SoundModel& other) const { return state_ == other.state_; }
    bool operator<(const SoundModel& other) const { return state_ < other.state_; }

private:
    struct Playing {
        int number = no_music;
        const asmgen::Song* song = nullptr;
        bool uses_fm = false, has_begun = false;
        int lead_in = 0, blanks = 0;
        std::size_t next = 0;
        auto operator<=>(const Playing&) const = default;  // NOLINT(modernize-use-nullptr): the compiler's own 0
    };
    struct State {
        Playing now, paused;
        asmgen::PsgRegisters wanted{0, 0, 0, 0, 0, 0, 0, 0x38}, paused_wanted{}, chip = wanted;
        bool in_jingle = false;
        int gap = 0;  // blanks until the paused song is heard again
        int fade_step = 0, fade_frames = 0, fade_frames_left = 0, fade_age = 0;
        int spare_channel = 2, paused_spare_channel = 2;
        int effect = -1, effect_blanks = 0, effect_channel = 0;
        auto operator<=>(const State&) const = default;  // NOLINT(modernize-use-nullptr): the compiler's own 0
    };

    void begin(int music);
    void hush();
    void want(int number, int value);
    void play_music();
    void step();
    void play_effect();
    void play_fade();
    std::string fm_difference(const audio::Registers& chips) const;

    const Soundtrack* soundtrack_;
    int hz_;
    bool has_fm_;
    State state_;
    std::vector<const asmgen::SongFrame*> played_;
};

}  // namespace msx2kit::test
