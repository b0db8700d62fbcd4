#include "tests/conformance/recordings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace {

constexpr double sample_rate = 44'100;
constexpr std::size_t spectrum_samples = 16'384, spectrum_size = 2 * spectrum_samples;

double hann(std::size_t at, std::size_t size) {
    return std::pow(std::sin(std::numbers::pi * (static_cast<double>(at) + 0.5) / static_cast<double>(size)), 2);
}

double decibels(double power) {
    return 10 * std::log10(power);
}

std::vector<std::complex<double>> fourier(std::vector<std::complex<double>> values) {
    const std::size_t half = values.size() / 2;
    if (half == 0) return values;
    std::vector<std::complex<double>> even(half), odd(half);
    for (std::size_t n = 0; n < half; ++n) even[n] = values[2 * n], odd[n] = values[2 * n + 1];
    even = fourier(std::move(even)), odd = fourier(std::move(odd));
    const std::complex<double> step = std::polar(1.0, -std::numbers::pi / static_cast<double>(half));
    std::complex<double> turn = 1;
    for (std::size_t n = 0; n < half; ++n, turn *= step)
        values[n] = even[n] + turn * odd[n], values[half + n] = even[n] - turn * odd[n];
    return values;
}

std::ptrdiff_t bin_at(double hertz) {
    return std::lround(hertz * spectrum_size / sample_rate);
}

}  // namespace

std::vector<std::int16_t> read_wav(const std::filesystem::path& file) {
    const std::string bytes = read_text(file);
    std::vector<std::int16_t> samples;
    for (std::size_t at = bytes.find("data") + 8; at + 1 < bytes.size(); at += 2)
        samples.push_back(static_cast<std::int16_t>((bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8));
    return samples;
}

std::vector<std::int16_t> audible_part(std::vector<std::int16_t> samples) {
    constexpr double lowest_hertz = 60, pull = 2 * std::numbers::pi * lowest_hertz / sample_rate;
    std::array<double, 2> levels{};
    for (std::int16_t& sample : samples) {
        double rest = sample;
        for (double& level : levels) rest -= level += pull * (rest - level);
        sample = static_cast<std::int16_t>(std::clamp(rest, -32768.0, 32767.0));
    }
    return samples;
}

double loudness_difference(Recording one, Recording other) {
    constexpr std::size_t hop = 2205, window = 2 * hop;  // a Hann window is half as wide as it is long
    constexpr double quietest = 16.5 * 16.5;
    const auto loudness = [&](Recording part) {
        double sum = 0;
        for (std::size_t n = 0; n < window; ++n) sum += hann(n, window) * part[n] * part[n];
        return decibels(std::max(sum / hop, quietest));
    };
    double most = 0;
    for (std::size_t at = 0; at + window <= std::min(one.size(), other.size()); at += hop)
        most = std::max(most, std::abs(loudness(one.subspan(at)) - loudness(other.subspan(at))));
    return most;
}

Spectrum::Spectrum(Recording recording) {
    std::vector<std::complex<double>> values(spectrum_size);
    for (std::size_t n = 0; n < spectrum_samples; ++n) values[n] = hann(n, spectrum_samples) * recording[n];
    for (const std::complex<double> value : fourier(std::move(values))) power_.push_back(std::norm(value) + 1);
}

double Spectrum::peak(double from, double to) const {
    const auto top = std::max_element(power_.begin() + bin_at(from), power_.begin() + bin_at(to));
    // The top of the parabola through it and its neighbours.
    const double before = std::log(top[-1]), at = std::log(top[0]), after = std::log(top[1]);
    const double offset = (before - after) / (2 * (before - 2 * at + after));
    return (static_cast<double>(top - power_.begin()) + offset) * sample_rate / spectrum_size;
}

double Spectrum::timbre_difference(const Spectrum& other, int lowest_hertz) const {
    const auto octaves = [&](const std::vector<double>& power) {
        std::vector<double> levels;
        for (int hertz = lowest_hertz; hertz < 4000; hertz *= 2)
            levels.push_back(decibels(std::reduce(power.begin() + bin_at(hertz), power.begin() + bin_at(2 * hertz))));
        return levels;
    };
    const std::vector<double> ours = octaves(power_), theirs = octaves(other.power_);
    const double weakest = decibels(std::reduce(power_.begin(), power_.begin() + spectrum_size / 2)) - 25;
    double most = 0;
    for (std::size_t n = 0; n < ours.size(); ++n)
        most = std::max(most, std::abs(std::max(ours[n], weakest) - std::max(theirs[n], weakest)));
    return most;
}

double cents_between(double hertz, double other_hertz) {
    return std::abs(1200 * std::log2(hertz / other_hertz));
}

}  // namespace msx2kit::test
