// Yarn, as `msx2kit story` plays it.
#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace {

std::string node(const std::string& title, const std::string& body) {
    return fmt::format("title: {}\n---\n{}\n===\n", title, body);
}

toolchain::Finished run_yarn(const std::string& yarn, std::vector<std::string> options = {}) {
    const ScratchFolder folder;
    write_text(folder / "tale.yarn", yarn);
    options.insert(options.begin(), {"story", (folder / "tale.yarn").string()});
    return run_msx2kit(options);
}

std::string told(const std::string& body, const std::vector<std::string>& options = {}, const std::string& more = "") {
    return run_yarn(node("Start", body) + more, options).output;
}

}  // namespace

TEST_CASE("lines have speakers and values, and lose their tags, markup and comments") {
    CHECK(told("<<declare $who = \"Bo\">>\nAda: {$who} owes {2 + 3 * 4}, {1 < 2}. #line:a1 // a remark\n"
               "[wave]So[/wave] \\{much\\} \\# at once") ==
          "line: Ada: Bo owes 14, True.\nline: So {much} # at once\n");
}

TEST_CASE("numbers are whole, have 16 bits and wrap round") {
    const auto [expression, value] = GENERATE(table<std::string, std::string>({{"$n / 2", "3"},
                                                                               {"-$n / 2", "-3"},
                                                                               {"$n % 4", "3"},
                                                                               {"$n / ($n - 7)", "0"},
                                                                               {"32767 + $n", "-32762"},
                                                                               {"min($n, 2) + max($n, 9)", "11"},
                                                                               {"10 - $n - 1", "2"},
                                                                               {"dice(1) + random_range(4, 4)", "5"},
                                                                               {"$n gte 7 and not ($n is 8)", "True"},
                                                                               {"$n > 1 xor $n > 2", "False"}}));
    CHECK(told("<<declare $n = 7>>\n{" + expression + "}") == "line: " + value + "\n");
}

TEST_CASE("options nest, and those whose condition fails are not offered") {
    const std::string shop = R"(<<declare $gold = 5>>
What will it be?
-> Sword <<if $gold >= 20>>
    Sold.
-> Bread
    How much?
    -> A slice
        <<set $gold -= 1>>
    -> A loaf
        <<set $gold -= 4>>
-> Nothing
You have {$gold}.)";
    CHECK(told(shop, {"--choose", "1,2"}) ==
          "line: What will it be?\noption: Bread\noption: Nothing\nline: How much?\noption: A slice\noption: A loaf\n"
          "line: You have 1.\n");
    CHECK_THAT(told(shop, {"--choose", "1", "--set", "$gold=20"}),
               Catch::EndsWith("line: Sold.\nline: You have 20.\n"));
    CHECK_THAT(told(shop, {"--choose", "3"}), Catch::Contains("the options here are 1 to 2"));
}

TEST_CASE("once, groups of lines and visits remember from run to run") {
    CHECK(told("<<once>>\nHello.\n<<else>>\nAgain, after {visited_count(\"Start\")}.\n<<endonce>>\n=> a\n=> b\n"
               "=> c <<if visited(\"Start\")>>",
               {"--node", "Start,Start,Start"}) ==
          "line: Hello.\nline: a\nline: Again, after 1.\nline: c\nline: Again, after 2.\nline: b\n");
}

TEST_CASE("a detour comes back, a jump does not, and stop ends all") {
    const std::string others = node("Aside", "aside\n<<return>>\nnever") + node("End", "<<detour Halt>>\nnever") +
                               node("Halt", "<<bow deeply {1 + 1}>>\n<<stop>>");
    CHECK(told("<<detour Aside>>\nback\n<<jump End>>\nnever", {}, others) ==
          "line: aside\nline: back\ncommand: bow deeply 2\n");
}

TEST_CASE("a file as other editors save it tells the same") {
    CHECK(run_yarn("\xEF\xBB\xBFtitle: Start\r\nposition: 1,2\r\n---\r\n-> a\r\n\tb \r\n\r\n===", {"--choose", "1"})
              .output == "option: a\nline: b\n");
}

TEST_CASE("what the language lacks, and what is mistyped, is refused with its line") {
    const auto [body, cause] = GENERATE(table<std::string, std::string>({{"<<set $x to 1.5>>", "1.5"},
                                                                         {"<<set $x to 40000>>", "40000"},
                                                                         {"<<jump Strat>>", "Strat"},
                                                                         {"{$nothing}", "$nothing"},
                                                                         {"<<set $x to 1 + true>>", "number"},
                                                                         {"<<if true>>", "endif"},
                                                                         {"<<enum Food>>", "enum"}}));
    const toolchain::Finished run = run_yarn(node("Start", "Fine.\n" + body));
    CHECK(run.status == 1);
    CHECK_THAT(run.output, Catch::Contains("tale.yarn:4") && Catch::Contains(cause) && !Catch::Contains("line: Fine"));
}

TEST_CASE("a story that never ends is stopped") {
    CHECK_THAT(told("<<jump Start>>"), Catch::Contains("goes round for ever"));
    CHECK_THAT(told("<<detour Start>>"), Catch::Contains("within each other"));
}

}  // namespace msx2kit::test
