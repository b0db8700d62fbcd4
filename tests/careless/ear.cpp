#include "tests/careless/ear.hpp"

#include <algorithm>

namespace msx2kit::careless {

using test::SoundModel;

namespace {

void drop_repeats(std::vector<SoundModel>& models) {
    std::sort(models.begin(), models.end());
    models.erase(std::unique(models.begin(), models.end()), models.end());
}

}  // namespace

void Ear::play(int music) {
    expect(&SoundModel::prepare_to_play, music);
    expect(&SoundModel::play, music);
}

void Ear::jingle(int music) {
    expect(&SoundModel::prepare_for_jingle, music);
    expect(&SoundModel::jingle, music);
}

void Ear::stop() {
    expect(&SoundModel::stop);
}

void Ear::fade_out(int frames_a_step) {
    expect(&SoundModel::fade_out, frames_a_step);
}

void Ear::sound(int number) {
    expect(&SoundModel::sound, number);
}

void Ear::write(int number, int value) {
    expect(&SoundModel::write, number, value);
}

void Ear::follow(const std::optional<asmgen::MusicCue>& cue) {
    if (cue) cue->song ? play(static_cast<int>(*cue->song)) : stop();
}

int Ear::playing(int result) {
    changes_.emplace_back([=](SoundModel& model) { return model.playing() == result; });
    return result;
}

void Ear::hear(const Event& question) {
    std::vector<std::vector<SoundModel>> after(changes_.size() + 1);  // so many of the changes
    after.front() = std::move(models_);
    for (;; ++blanks_) {
        for (std::size_t done = 0; done < changes_.size(); ++done) {
            for (SoundModel model : after[done])
                if (changes_[done](model)) after[done + 1].push_back(std::move(model));
            drop_repeats(after[done + 1]);
        }
        if (blanks_ == question.blanks) break;
        for (std::vector<SoundModel>& models : after) std::ranges::for_each(models, &SoundModel::blank);
    }
    changes_.clear();
    models_ = std::move(after.back());
    if (models_.empty()) throw Fault("music_playing gives what is not playing");
    if (plan_.soundtrack.songs.empty()) return;  // then nothing sets the PSG up
    const std::string fault = models_.front().difference(question.chips);
    std::erase_if(models_, [&](const SoundModel& model) { return !model.difference(question.chips).empty(); });
    if (models_.empty()) throw Fault(fault);
}

}  // namespace msx2kit::careless
