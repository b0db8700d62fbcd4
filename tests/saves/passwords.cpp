#include <catch2/catch.hpp>

#include "tests/saves/puppet.hpp"
#include "tests/support/flat_game.hpp"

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
    CHECK_THAT(slips, Catch::Equals(std::vector<std::string>{}));
}

TEST_CASE("the password screen says that a password is mistyped, and takes it once it is corrected") {
    using namespace sim::key;
    // It saves the password for the test to read, and then what was entered.
    const FlatGame game(R"(
        static uint8_t bytes[2] = {12, 34};
        static char letters[8];
        void game_after_title(void) {
            save_to_password(letters, bytes, 2);
            save_write(0, letters, 7);
            bytes[0] = bytes[1] = 0;
            if (save_ask_password(STRING_ASK, STRING_WRONG, bytes, 2)) save_write(1, bytes, 2);
        })",
                        {.more = "[strings]\nask = 'Password?'\nwrong = 'No'\n"});
    constexpr int own_bytes = 29;
    const auto machine = game.start(GENERATE(false, true));
    machine->set_drawing(false);
    const auto press = [&](sim::Keys keys) {
        int ticks = 0;
        machine->set_tick_hooks({[&] { return ++ticks == 2 ? keys : sim::Keys{0}; }});
        for (int frame = 0; frame < 200 && ticks < 4; ++frame) machine->run_frame(0);
        machine->set_tick_hooks({});
    };
    int cursor = 0;
    const auto choose = [&](int key) {
        for (; cursor / 10 > key / 10; cursor -= 10) press(up);
        for (; cursor % 10 > key % 10; --cursor) press(left);
        for (; cursor / 10 < key / 10; cursor += 10) press(down);
        for (; cursor < key; ++cursor) press(right);
        press(space);
    };
    const auto key_of = [&](int letter) {
        return static_cast<int>(
            std::string_view("ABCDEFGHJKLMNPQRSTUVWXYZ23456789").find(machine->saves()[own_bytes + letter]));
    };
    press(0);
    for (int letter = 0; letter < 7; ++letter) choose(key_of(letter) ^ (letter == 6 ? 16 : 0));
    press(space), press(space);
    CHECK(machine->saves()[1024] == 0xFF);
    cursor = 0;
    press(m), choose(key_of(6));
    press(space);
    CHECK((machine->saves()[1024 + own_bytes] == 12 && machine->saves()[1024 + own_bytes + 1] == 34));
}

}  // namespace msx2kit::test
