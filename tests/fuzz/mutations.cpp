#include <array>
#include <catch2/catch.hpp>

#include "tests/fuzz/parsers.hpp"
#include "tests/support/dice.hpp"

namespace msx2kit::test {

TEST_CASE("a damaged file is taken or refused with an Error, and nothing else happens") {
    const std::string sample = GENERATE(from_range(parser_samples()));
    CAPTURE(int{sample[0]});
    REQUIRE(feed_parser(sample));
    Dice dice(sample[0]);
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        std::string bytes = sample;
        for (int change = dice.between(1, 3); change > 0; --change) {
            const std::size_t at = dice.between(1, static_cast<int>(bytes.size()));
            const std::array<std::string, 5> pieces{"", "-1", "99999999999", "0",
                                                    std::string(1, static_cast<char>(dice.byte()))};
            bytes.replace(at, dice.below(3), pieces[dice.below(5)]);
        }
        refused += !feed_parser(bytes);
    }
    CHECK(refused > 0);
}

}  // namespace msx2kit::test
