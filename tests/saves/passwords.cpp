#include <catch2/catch.hpp>

#include "tests/saves/puppet.hpp"

namespace msx2kit::test {

TEST_CASE("a password gives its bytes back, and is the same in both modes") {
    Dice dice(chosen_seed());
    Puppet native(false, SaveDevice::none), z80(true, SaveDevice::none);
    for (int count = 1; count <= 18; ++count) {
        const Bytes bytes = random_bytes(dice, count);
        const std::string password = z80.to_password(bytes);
        CHECK(std::ssize(password) == (8 * count + 16 + 4) / 5);
        CHECK(password.find_first_not_of("ABCDEFGHJKLMNPQRSTUVWXYZ23456789") == std::string::npos);
        CHECK(password == native.to_password(bytes));
        CHECK(z80.from_password(password, count) == bytes);
    }
    CHECK(z80.to_password(Bytes(19)).empty());
    CHECK(!z80.from_password(std::string(16, 'A'), 8));
}

TEST_CASE("every one-letter slip in a password is caught") {
    const auto [count, on_z80] = GENERATE(
        table<int, bool>({{1, true}, {2, false}, {3, false}, {4, false}, {5, false}, {8, false}, {18, false}}));
    Dice dice(chosen_seed());
    Puppet game(on_z80, SaveDevice::none);
    const std::string password = game.to_password(random_bytes(dice, count));
    std::vector<std::string> slips;
    for (std::size_t at = 0; at <= password.size(); ++at) {
        for (const char letter : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789a -")) {
            slips.push_back(std::string(password).replace(at, 1, 1, letter));
            slips.push_back(std::string(password).insert(at, 1, letter));
        }
        slips.push_back(std::string(password).erase(at, 1));
        if (at + 1 < password.size())
            slips.push_back(std::string(password).erase(at, 1).insert(at + 1, 1, password[at]));
    }
    std::erase(slips, password);
    std::erase_if(slips, [&game, bytes = count](const std::string& slip) { return !game.from_password(slip, bytes); });
    CAPTURE(password);
    CHECK(slips == std::vector<std::string>{});
}

}  // namespace msx2kit::test
