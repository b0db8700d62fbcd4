// Plays short scenes with `preview --wav` and in openMSX, and compares the recordings.
#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "audio/fm_settings.hpp"
#include "cli/openmsx_sound.hpp"
#include "host-sim/rom/rom_machine.hpp"
#include "tests/conformance/recordings.hpp"
#include "tests/conformance/side_by_side.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace {

struct Scene {
    std::string name;
    bool pitched = true;
    int first_frame = 0;
    double most_decibels = 2;
};

/// Scenes for a cartridge to play, at 60 Hz.
class Score {
public:
    /// openMSX records in blocks, so a click marks the start.
    Score() { mixer(0, 0).psg(8, 15).wait(1).psg(8, 0).wait(10); }

    Score& scene(std::string name, bool pitched = true) {
        scenes_.push_back({std::move(name), pitched, frames_});
        return *this;
    }
    /// A strike of the cymbal or the hi-hat depends on the very sample in which it begins.
    Score& metal_scene(std::string name) {
        scenes_.push_back({std::move(name), false, frames_, 3});
        return *this;
    }
    Score& psg(int number, int value) { return add(0xA0, number, value); }
    Score& fm(int number, int value) { return add(0x7C, number, value); }
    Score& wait(int frames) {
        frames_ += frames;
        return add(0, frames, 0);
    }
    Score& period(int first_register, int value) {
        return psg(first_register, value).psg(first_register + 1, value >> 8);
    }
    Score& mixer(int tones, int noises) { return psg(7, 0xBF ^ tones ^ noises << 3); }
    Score& patch(const std::vector<std::uint8_t>& bytes) {
        for (int number = 0; number < 8; ++number) fm(number, bytes[number]);
        return *this;
    }
    /// Holds the key for half a second, and listens to the release for a third.
    Score& note(int instrument, int octave, int f_number, bool sustain = false, int channel = 0) {
        const int control = sustain << 5 | octave << 1 | f_number >> 8;
        fm(0x30 + channel, instrument << 4).fm(0x10 + channel, f_number).fm(0x20 + channel, control | 0x10);
        return wait(30).fm(0x20 + channel, control).wait(20);
    }

    void check_against_openmsx() const;

private:
    Score& add(int port, int number, int value) {
        for (const int byte : {port, number, value}) bytes_.push_back(byte);
        return *this;
    }
    Z80Program program() const;

    std::vector<Scene> scenes_;
    std::vector<std::uint8_t> bytes_;
    int frames_ = 0;
};

/// The YM2413's slow envelopes and its vibrato count from power-on, so a score starts at one time with any C-BIOS.
constexpr int score_start_frame = 227;

int frames_to_boot() {
    const ScratchFolder folder;
    return sim::make_rom_machine(Z80Program().assemble(folder / "empty.rom"), {})->vdp().frame_start() /
           (262 * vdp::cycles_per_line);
}

Z80Program Score::program() const {
    Z80Program program;
    std::vector<std::uint8_t> bytes = bytes_;
    bytes.push_back(0xFF);
    const std::string first = program.add_data({bytes.data(), 1});
    for (std::size_t at = 1; at < bytes.size(); at += 30)
        program.add_data(std::span(bytes).subspan(at, std::min<std::size_t>(30, bytes.size() - at)));
    for (int frame = frames_to_boot(); frame < score_start_frame; ++frame) program.wait_for_blank();
    return program.add(fmt::format(R"(ld hl, {}
next:   ld c, (hl) / inc hl / ld b, (hl) / inc hl / ld e, (hl) / inc hl
        ld a, c / or a / jr z, rest
        inc a / jr z, over
        out (c), b / inc c / out (c), e / jr next
rest:   call wait_for_blank / djnz rest / jr next
over:)",
                                   first));
}

std::vector<std::int16_t> from_the_click(const std::filesystem::path& file) {
    const std::vector<std::int16_t> samples = read_wav(file);
    return audible_part({std::ranges::find_if(samples, [](int sample) { return sample > 4000; }), samples.end()});
}

void Score::check_against_openmsx() const {
    const ScratchFolder folder;
    const auto rom = program().assemble(folder / "scenes.rom");
    const int frames = frames_ + 5;
    cli::listen_in_openmsx({rom}, {.frames = frames, .wav = folder / "openmsx.wav"});
    msx2kit_ok({"preview", rom.string(), "--headless", "--frames", std::to_string(frames), "--wav",
                (folder / "preview.wav").string()});
    const auto ours = from_the_click(folder / "preview.wav"), theirs = from_the_click(folder / "openmsx.wav");
    REQUIRE(std::ssize(ours) == Approx(std::ssize(theirs)).margin(600));

    const auto sample_at = [](int frame) { return std::size_t(frame * 44'100.0 * 59'736 / 3'579'545); };
    for (std::size_t n = 0; n < scenes_.size(); ++n) {
        const Scene& scene = scenes_[n];
        const std::size_t start = sample_at(scene.first_frame);
        const std::size_t size = sample_at(n + 1 < scenes_.size() ? scenes_[n + 1].first_frame : frames_) - start;
        const Recording here = Recording(ours).subspan(start, size), there = Recording(theirs).subspan(start, size);
        INFO(scene.name);
        CHECK(std::ranges::max(there) > 100);
        CHECK(loudness_difference(here, there) < scene.most_decibels);
        const Spectrum our_spectrum(here), their_spectrum(there);
        // Noise has too few low waves for them to average out.
        CHECK(our_spectrum.timbre_difference(their_spectrum, scene.pitched ? 62 : 992) < (scene.pitched ? 2 : 4));
        const double pitch = their_spectrum.peak();
        if (scene.pitched) CHECK(cents_between(our_spectrum.peak(pitch / 1.06, pitch * 1.06), pitch) < 5);
    }
}

}  // namespace

TEST_CASE("the PSG's tones, noise and envelopes sound as in openMSX") {
    Score score;
    score.psg(8, 15);
    for (const int period : {3421, 1016, 254, 95, 28, 9})
        score.scene(fmt::format("tone {}", period)).mixer(1, 0).period(0, period).wait(30);
    score.scene("every volume").mixer(1, 0).period(0, 254);
    for (int volume = 15; volume >= 0; --volume) score.psg(8, volume).wait(9);
    score.scene("a chord").mixer(7, 0).period(2, 202).period(4, 170).psg(8, 15).psg(9, 14).psg(10, 13).wait(30);
    score.psg(9, 0).psg(10, 0).wait(6);
    for (const int period : {0, 1, 4, 12, 31})
        score.scene(fmt::format("noise {}", period), false).mixer(0, 1).psg(6, period).wait(30);
    score.scene("tone and noise").mixer(1, 1).psg(6, 5).wait(30).mixer(1, 0).psg(8, 16).period(0, 60).period(11, 1300);
    for (int shape = 0; shape < 16; ++shape) score.scene(fmt::format("shape {}", shape)).psg(13, shape).wait(40);
    for (const int shape : {8, 10, 12, 14})
        score.scene(fmt::format("shape {} as a tone", shape)).mixer(0, 0).period(11, 5 * shape).psg(13, shape).wait(30);
    score.check_against_openmsx();
}

TEST_CASE("each built-in FM instrument and drum sounds as in openMSX") {
    Score score;
    for (int instrument = 1; instrument < 16; ++instrument) {
        const std::string name(audio::instrument_name(instrument));
        score.scene(name + ", low and sustained").note(instrument, 2, 410, true);
        score.scene(name + ", high").note(instrument, 6, 193);
        score.scene(name).note(instrument, 4, 290);
    }
    score.scene("every volume").fm(0x20, 0x19);
    for (int volume = 0; volume < 16; ++volume) score.fm(0x30, 0x80 + volume).wait(9);
    score.fm(0x20, 9).wait(20);
    for (int channel = 1; channel < 9; ++channel)
        score.scene(fmt::format("channel {}", channel)).note(5, 4, 172 + 20 * channel, false, channel);
    // The pitches that the manual recommends.
    score.fm(0x16, 0x20).fm(0x17, 0x50).fm(0x18, 0xC0).fm(0x26, 5).fm(0x27, 5).fm(0x28, 1).fm(0x0E, 0x20);
    const auto strike = [&](int keys) {
        for (const int held : {2, 8, 20}) score.fm(0x0E, 0x20 + keys).wait(held).fm(0x0E, 0x20).wait(6);
        score.wait(30);
    };
    for (const int volume : {0, 4}) {
        const auto named = [&](const char* drum) { return fmt::format("{} at {}", drum, volume); };
        score.scene(named("bass drum")).fm(0x36, volume), strike(0x10);
        score.scene(named("snare drum"), false).fm(0x37, volume), strike(0x08);
        score.scene(named("tom-tom")).fm(0x38, volume << 4), strike(0x04);
        score.metal_scene(named("cymbal")).fm(0x38, volume), strike(0x02);
        score.metal_scene(named("hi-hat")).fm(0x37, volume << 4), strike(0x01);
    }
    score.check_against_openmsx();
}

TEST_CASE("the user's FM instrument sounds as in openMSX") {
    Score score;
    const auto play = [&](const std::string& name, const std::vector<std::uint8_t>& patch, int octave = 4) {
        score.scene(name).patch(patch).note(0, octave, 290);
    };
    using Byte = std::uint8_t;
    play("a sine", {0x21, 0x21, 0x3F, 0x00, 0xF0, 0xF0, 0x0F, 0x0F});
    play("tremolo", {0x21, 0xA1, 0x3F, 0x00, 0xF0, 0xF0, 0x0F, 0x05});
    play("vibrato", {0x21, 0x6C, 0x3F, 0x00, 0xF0, 0xF0, 0x0F, 0x05});
    play("tremolo and vibrato of the modulator", {0xE2, 0x21, 0x10, 0x00, 0xF0, 0xF0, 0x0F, 0x05});
    play("half waves", {0x21, 0x21, 0x14, 0x18, 0xF0, 0xF0, 0x0F, 0x06});
    for (Byte n = 1; n < 8; ++n) play(fmt::format("feedback {}", n), {0x21, 0x21, 0x14, n, 0xF0, 0xF0, 0x0F, 0x0F});
    for (Byte n = 0; n < 16; ++n)
        play(fmt::format("multiple {}", n), {0x21, Byte(0x20 + n), 0x20, 0x00, 0xF0, 0xF0, 0x0F, 0x0F}, 3);
    for (Byte n = 1; n < 4; ++n) {
        play(fmt::format("level scaling {}", n), {0x21, 0x21, Byte(n << 6 | 8), Byte(n << 6), 0xF0, 0xF0, 0x0F, 0x0F},
             5);
        play(fmt::format("rate scaling in octave {}", 2 * n), {0x11, 0x11, 0x18, 0x00, 0x52, 0x52, 0x22, 0x22}, 2 * n);
    }
    for (Byte n = 2; n < 10; ++n) {
        play(fmt::format("attack and release {}", n), {0x21, 0x21, 0x20, 0x00, 0xF0, Byte(n << 4), 0x00, n});
        play(fmt::format("decay {} to level {}", n, n),
             {0x21, 0x21, 0x20, 0, 0xF0, Byte(0xF0 + n), 0, Byte(n << 4 | 7)});
    }
    play("a percussive modulator", {0x02, 0x21, 0x04, 0x00, 0xF4, 0xF0, 0x14, 0x03});
    score.scene("a change of instrument in mid-note").fm(0x20, 0x19);
    for (const int instrument : {0, 7, 3, 8}) score.fm(0x30, instrument << 4).wait(12);
    score.scene("notes struck again at once", false);
    for (int n = 0; n < 8; ++n) score.fm(0x20, 0x09).fm(0x30, 0xB0).fm(0x10, 20 * n).fm(0x20, 0x19).wait(5);
    score.fm(0x20, 0x09).wait(1);
    Dice dice(seed_for("instruments"));
    for (int n = 0; n < 16; ++n) {
        std::vector<std::uint8_t> patch = dice.bytes(8);
        patch[0] &= 0xF3, patch[1] &= 0xF3, patch[2] |= 0x10, patch[3] &= 0x7F, patch[5] |= 0x40, patch[7] &= 0x77;
        play(fmt::format("random instrument {}", n), patch, dice.between(2, 5));
    }
    score.check_against_openmsx();
}

}  // namespace msx2kit::test
