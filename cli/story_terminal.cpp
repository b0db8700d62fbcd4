#include "cli/story_terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <istream>
#include <ostream>

#include "asmgen/read/words.hpp"
#include "game/story/story_machine.h"
#include "game/tables/world_tables.h"
#include "host-sim/native/native_machine.hpp"

namespace msx2kit::cli {
namespace {

constexpr int most_events_without_choice = 100'000;

class StoryPlayer {
public:
    StoryPlayer(const asmgen::story::Rehearsal& rehearsal, const StoryTerminal& terminal)
        : rehearsal_(rehearsal), terminal_(terminal) {}

    /// False if the user has left.
    bool play(int address) {
        StoryRun outer;
        story_begin(static_cast<std::uint16_t>(address), &outer);
        for (int event = story_step(); event != STORY_END; event = story_step()) {
            if (event <= STORY_CHOOSE && story_now.subject != WORLD_NO_STRING) say(story_now.subject);
            const std::optional<int> answer = event == STORY_CHOOSE ? choose() : 0;
            if (!answer) return false;
            if (++events_ > most_events_without_choice) story_fault = STORY_GOES_ROUND;
            story_answer(static_cast<std::int16_t>(*answer));
        }
        report_fault();
        story_end(&outer);
        return true;
    }

private:
    std::string with_values(int text) const {
        std::string shown;
        for (std::string_view rest = rehearsal_.strings.at(text).text; !rest.empty();) {
            const std::size_t end = rest.starts_with('{') ? rest.find('}') : std::string_view::npos;
            const auto number =
                end == std::string_view::npos ? std::nullopt : asmgen::parse_number(rest.substr(1, end - 1));
            if (number && *number < story_now.count) {
                const int value = story_now.values[*number];
                shown +=
                    (story_now.strings >> *number & 1) != 0 ? rehearsal_.strings.at(value).text : std::to_string(value);
                rest.remove_prefix(end + 1);
            } else {
                shown += rest[0] == '\n' ? ' ' : rest[0];
                rest.remove_prefix(1);
            }
        }
        return shown;
    }

    void say(int text) {
        last_place_ = rehearsal_.strings.at(text).place;
        terminal_.script << (rehearsal_.commands.contains(text) ? "command: " : "line: ") << with_values(text) << '\n';
    }

    std::optional<int> choose() {
        events_ = 0;
        const int count = story_now.option_end;
        for (int option = 0; option < count; ++option)
            terminal_.script << "option: " << with_values(story_option_texts[option]) << '\n';
        if (chosen_ == terminal_.choices.size()) return ask(count);
        const int choice = terminal_.choices[chosen_++];
        if (choice < 1 || choice > count)
            throw Error(
                rehearsal_.strings.at(story_option_texts[0]).place,
                fmt::format("choice {} of --choose is {}, and the options here are 1 to {}", chosen_, choice, count),
                "count the options that are printed");
        return choice - 1;
    }

    std::optional<int> ask(int count) const {
        for (std::string line;;) {
            terminal_.script.flush();
            terminal_.prompts << fmt::format("Choose 1 to {}: ", count) << std::flush;
            if (!std::getline(terminal_.answers, line)) return {};
            std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\r'; });
            if (const int choice = asmgen::parse_number(line).value_or(0); choice >= 1 && choice <= count)
                return choice - 1;
        }
    }

    void report_fault() const {
        terminal_.script.flush();
        if (story_fault == STORY_GOES_ROUND)
            throw Error(last_place_, "the story goes round for ever, with nothing to choose",
                        "give the loop a way out");
        if (story_fault == STORY_TOO_DEEP)
            throw Error(last_place_, "too many nodes are running within each other",
                        "use <<jump>> where a <<detour>> never comes back");
        if (story_fault == STORY_NO_SUCH_NODE)
            throw Error(last_place_, "a <<jump>> or a <<detour>> has a string that names no node",
                        "check its spelling");
    }

    const asmgen::story::Rehearsal& rehearsal_;
    const StoryTerminal& terminal_;
    std::size_t chosen_ = 0;
    int events_ = 0;
    Place last_place_;
};

}  // namespace

void play_story(const asmgen::story::Rehearsal& rehearsal, const StoryTerminal& terminal) {
    // It never runs. While it lives, the runtime has fresh variables and these tables.
    const auto machine = sim::make_runtime_machine(rehearsal.tables, {});
    story = rehearsal.header;
    story_reset();
    story_chance = terminal.seed;
    StoryPlayer player(rehearsal, terminal);
    for (const int address : rehearsal.nodes)
        if (!player.play(address)) return;
}

}  // namespace msx2kit::cli
