// Holds two recordings of the same music against each other. Both are mono, at 44,100 Hz.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace msx2kit::test {

using Recording = std::span<const std::int16_t>;

std::vector<std::int16_t> read_wav(const std::filesystem::path& file);

/// Without the swell below 60 Hz that follows a sudden silence, which each version of openMSX filters in its own way.
std::vector<std::int16_t> audible_part(std::vector<std::int16_t> samples);

/// The most by which the two differ in any twentieth of a second, in dB. What is 48 dB below a PSG channel at full
/// volume, or less, counts as that.
double loudness_difference(Recording one, Recording other);

/// Of the first 0.37 seconds.
class Spectrum {
public:
    explicit Spectrum(Recording recording);

    /// The frequency of the highest peak in a range, in hertz.
    double peak(double from = 25, double to = 16'000) const;
    /// In dB, the most by which the two differ in any octave up to 8 kHz that is within 25 dB of the whole.
    double timbre_difference(const Spectrum& other, int lowest_hertz) const;

private:
    std::vector<double> power_;
};

double cents_between(double hertz, double other_hertz);

}  // namespace msx2kit::test
