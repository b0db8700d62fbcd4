// Björn Ottosson's Oklab, a colour space in which equal distances look about equal.
#pragma once

#include <cmath>

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen {

struct Oklab {
    float l, a, b;
};

/// From sRGB, 0 to 1.
inline Oklab to_oklab(float red, float green, float blue) {
    const auto linear = [](float value) {
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    };
    const float r = linear(red), g = linear(green), b = linear(blue);
    const float l = std::cbrt(0.4122F * r + 0.5363F * g + 0.0515F * b);
    const float m = std::cbrt(0.2119F * r + 0.6807F * g + 0.1074F * b);
    const float s = std::cbrt(0.0883F * r + 0.2817F * g + 0.6300F * b);
    return {0.2105F * l + 0.7936F * m - 0.0041F * s, 1.9780F * l - 2.4286F * m + 0.4506F * s,
            0.0259F * l + 0.7828F * m - 0.8087F * s};
}

inline Oklab to_oklab(Colour colour) {
    return to_oklab(colour.red / 7.0F, colour.green / 7.0F, colour.blue / 7.0F);
}

inline float distance_squared(const Oklab& x, const Oklab& y) {
    return (x.l - y.l) * (x.l - y.l) + (x.a - y.a) * (x.a - y.a) + (x.b - y.b) * (x.b - y.b);
}

}  // namespace msx2kit::asmgen
