// Translating a project, with gettext's own tools as the other side.
#include <catch2/catch.hpp>

#include "asmgen/read/po_file.hpp"
#include "tests/support/flat_game.hpp"
#include "toolchain/project.hpp"

namespace msx2kit::test {
namespace {

const std::string greeting_code = R"(#include "assets.h"
#include "msx2kit.h"
void game_start(void) {
    value_set_number(VALUE_GOLD, 12);
    value_set_text(VALUE_WHO, STRING_NEAR);
    dialogue_say(STRING_GREETING);
})";

const std::string english_strings = R"([strings]
greeting = "{who} has {gold} \"coins\".\nWell\\done!\fBye"
shut = "Close"
near = "Close"
[[language]]
file = "de.po"
)";

const std::string german_po = R"(msgid ""
"{who} has {gold} \"coins\".\n"
"Well\\done!\fBye"
msgstr "{gold} Münzen hat {Who}."

msgid "Close"
msgstr "Schließen"

msgctxt "near"
msgid "Close"
msgstr "Nah"
)";

std::string checksum_of_run(const FlatGame& game, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"preview", game.folder().string(), "--headless", "--frames", "60"});
    const std::string output = msx2kit_ok(options);
    return output.substr(output.find("checksum"), 25);
}

asmgen::Translations po_entries(const std::string& text) {
    return asmgen::parse_po_file(text, "x.po");
}

}  // namespace

TEST_CASE("a translated game shows what one that was written in that language does") {
    const FlatGame game(greeting_code, {.more = english_strings});
    const FlatGame german(greeting_code, {.more = "[strings]\ngreeting = '{gold} Münzen hat {who}.'\nnear = 'Nah'"});
    write_text(game.folder() / "de.po", german_po);
    CHECK(checksum_of_run(game, {"--language", "de"}) == checksum_of_run(german));
    CHECK(checksum_of_run(game) != checksum_of_run(german));

    const toolchain::Project original = toolchain::load_project(game.folder()),
                             translated = toolchain::load_project(game.folder(), "de");
    CHECK(translated.assets.name == original.assets.name + "-de");
    CHECK(translated.assets.saves.name == original.assets.saves.name);
    CHECK(std::ranges::equal(original.tables.constants(), translated.tables.constants(),
                             [](const auto& a, const auto& b) { return a.name == b.name && a.value == b.value; }));
    CHECK(std::ranges::count(translated.assets.inputs, game.folder() / "de.po") == 1);
    CHECK_THAT(msx2kit_fails({"build", game.folder().string(), "--language", "fr"}),
               Catch::Contains("did you mean \"de\"?"));
}

TEST_CASE("gettext fills in the template, and the result reads as the original") {
    const ScratchFolder folder;
    msx2kit_ok({"new", folder.path().string()});
    const std::string toml = read_text(folder / "msx2kit.toml");
    write_text(folder / "msx2kit.toml", toml.substr(0, toml.find("[strings]")) + english_strings);
    msx2kit_ok({"pot", folder.path().string(), "-o", (folder / "all.pot").string()});
    CHECK_THAT(read_text(folder / "all.pot"),
               Catch::Contains("#: village.tmx:") && Catch::Contains("msgctxt \"near\""));
    run_ok({{"msgen", "--width=24", "all.pot", "-o", "de.po"}, folder.path()});
    const toolchain::Project same = toolchain::load_project(folder.path(), "de");
    CHECK(same.tables.image() == toolchain::load_project(folder.path()).tables.image());
    CHECK_THAT(toolchain::write_report(same, folder / "out"), !Catch::Contains("missing"));

    // A translator's work is never replaced.
    CHECK_THAT(msx2kit_fails({"pot", folder.path().string(), "-o", (folder / "village.tmx").string()}),
               Catch::Contains("error:"));
}

TEST_CASE("a missing translation is reported, and one with other values is refused") {
    const FlatGame game(greeting_code, {.more = english_strings + "[[language]]\nfile = 'xx.po'\n"});
    write_text(game.folder() / "de.po", "#, fuzzy\n" + german_po);
    CHECK_THAT(toolchain::write_report(toolchain::load_project(game.folder(), "de"), game.folder() / "out"),
               Catch::Contains("de.po: 1 text has a missing or fuzzy translation") && Catch::Contains("{who} has"));
    const auto [wrong, values] =
        GENERATE(std::pair("Münzen hat {who}.", "{who},"), std::pair("{geld} {who}", "{geld}, {who},"),
                 std::pair("nichts", "no values,"));
    write_text(game.folder() / "xx.po", german_po.substr(0, german_po.find("msgstr")) + "msgstr \"" + wrong + '"');
    CHECK_THROWS_WITH(toolchain::load_project(game.folder(), "xx"),
                      Catch::Contains(std::string("xx.po:4: error: the translation has ") + values));
}

TEST_CASE("a .po file is read as editors save it") {
    const auto entries = po_entries(
        "\xEF\xBB\xBF#, fuzzy\r\nmsgid \"\"\r\nmsgstr \"Content-Type: text/plain; charset=utf-8\\n\"\r\n"
        "#, fuzzy\r\n#~ msgid \"old\"\r\n#~ msgstr \"alt\"\r\n\r\n  msgid\t\"a\" \"b\" # "
        "two\r\nmsgstr\"\\x41\\102\\t\"  \r\n"
        "#, c-format, fuzzy\n#| msgid \"was\"\nmsgid \"unsure\"\nmsgstr \"?\"\n"
        "msgid \"cat\"\nmsgid_plural \"cats\"\nmsgstr[0] \"x\"\nmsgstr[1] \"y\"\nmsgid \"empty\"\nmsgstr \"\"");
    REQUIRE(entries.size() == 1);
    CHECK(entries.at({"", "ab"}).text == "AB\t");
}

TEST_CASE("a faulty .po file is refused, with its line") {
    const auto [text, message] = GENERATE(table<std::string, std::string>(
        {{"msgid \"a\"\nmsgstr \"b", "x.po:2: error: the text has no closing quote"},
         {"msgid \"a\"\nmsgstr \"b\\\"", "x.po:2: error: the text has no closing quote"},
         {"msgid \"a\"\nmsgstr \"say \"b\" now\"", "x.po:2: error: expected a text in quotes"},
         {"msgid \"a\"\nmsgstr “b”", "x.po:2: error: expected a text in quotes"},
         {"msgid \"a\"\nmsgstr \"\\q\"", "x.po:2: error: a backslash"},
         {"msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"c\"", "x.po:1: error: this entry has no msgstr"},
         {"msgstr \"a\"", "x.po:1: error: expected msgid"},
         {"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"",
          "x.po:4: error: \"a\" is translated in another way on line 2"},
         {"msgid \"\"\nmsgstr \"charset=Shift_JIS\\n\"", "the file is in \"Shift_JIS\""},
         {std::string("\xFF\xFEm\0s\0", 6), "not UTF-8"}}));
    CHECK_THROWS_WITH(po_entries(text), Catch::Contains(message));
}

}  // namespace msx2kit::test
