#include "asmgen/story/rehearsal.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/read/words.hpp"
#include "asmgen/story/commands.hpp"
#include "asmgen/story/compiler.hpp"
#include "asmgen/story/expressions.hpp"

namespace msx2kit::asmgen::story {
namespace {

/// No title can have a space.
constexpr const char* settings_node = "the settings";

class TerminalStage final : public Stage {
public:
    TerminalStage(const CFunctions& functions, bool is_lone_file)
        : functions_(functions), is_lone_file_(is_lone_file) {}

    void command(const Statement& command, Compiler& compiler) override {
        if (!is_lone_file_) {
            check_command_name(command.name, functions_, compiler.place);
            if (own_function(command.name, functions_) == nullptr)
                match_command(command.name, command.arguments, compiler.place);
        }
        commands.insert(compiler.say_apart(command.line));
    }

    Type call(const Expression& call, Type wanted, Compiler& compiler) override {
        if (results.contains(call.text)) return compiler.push(results.at(call.text), Type::unknown);
        check_command_name(call.text, functions_, compiler.place);
        Type type = result_of(call);
        if (call.text == "property") type = wanted == Type::unknown ? Type::number : wanted;
        compiler.code.op(STORY_PUSH, type == Type::string ? compiler.string_constant("") : 0);
        return type;
    }

    void constant(const std::string& name, Compiler& compiler) override {
        if (is_lone_file_)
            throw Error(compiler.place, in_quotes(name) + " is no value",
                        "start a variable with $; for a name of assets.h, play the project");
        compiler.code.op(STORY_PUSH, name.starts_with("STRING_") ? compiler.string_constant(name) : 0);
    }

    std::optional<int> portrait_of(const Line& /*line*/) const override { return {}; }

    Type result_of(const Expression& call) const {
        if (const auto given = results.find(call.text); given != results.end()) {
            const Expression::Kind kind = given->second.kind;
            return kind == Expression::Kind::boolean  ? Type::boolean
                   : kind == Expression::Kind::number ? Type::number
                                                      : Type::string;
        }
        if (const CFunction* own = own_function(call.text, functions_)) return type_in_story(own->result);
        return call.text == "flag" || call.text == "save" || call.text == "has_save" ? Type::boolean : Type::unknown;
    }

    std::map<std::string, Expression> results;
    std::set<int> commands;

private:
    const CFunctions& functions_;
    bool is_lone_file_;
};

/// A shell has taken the quotes off a string.
Node read_settings(const std::vector<std::string>& settings, TerminalStage& stage) {
    Node node{settings_node};
    const Place place{"--set"};
    for (const std::string& setting : settings) {
        Scanner in{setting, place};
        const std::string name = in.take_name();
        if (name.empty() || !in.take("="))
            throw Error(place, in_quotes(setting) + " is no setting",
                        "write '$gold=5' with its quotes, or battle=true");
        in.skip_blanks();
        const bool is_bare = in.rest != "true" && in.rest != "false" && in.rest.find_first_of("\"-0123456789") != 0;
        const Expression value =
            is_bare ? Expression{Expression::Kind::string, std::string(in.rest)} : parse_expression(in.rest, place);
        if (!value.is_literal()) in.refuse("a plain value");
        if (name[0] != '$') {
            stage.results[name] = value;
        } else {
            node.body.push_back({.kind = Statement::Kind::set, .line = {place}, .name = name, .arguments = {value}});
        }
    }
    return node;
}

}  // namespace

Rehearsal rehearse(Source source, const RehearsalOptions& options, const std::filesystem::path& file) {
    Rehearsal rehearsal;
    TerminalStage stage(source.functions, options.is_lone_file);
    std::vector<std::string> titles = options.nodes;
    if (titles.empty()) titles.push_back(source.start ? source.start->value : "Start");
    if (Node settings = read_settings(options.settings, stage); !settings.body.empty()) {
        source.script.push_back(std::move(settings));
        titles.insert(titles.begin(), settings_node);
    }
    Compiler compiler(
        source.script,
        find_variables(
            source.script, {}, [&](const Expression& call) { return stage.result_of(call); }, &rehearsal.warnings),
        stage, rehearsal.strings);
    compiler.add_nodes();
    TableSet tables;
    compiler.finish(rehearsal.header, tables);
    for (const std::string& title : titles) rehearsal.nodes.push_back(*compiler.node_named(title, {file}));
    rehearsal.tables = tables.image();
    rehearsal.commands = stage.commands;
    return rehearsal;
}

Rehearsal rehearse(const std::filesystem::path& target, RehearsalOptions options) {
    Inputs inputs;
    options.is_lone_file = extension_of(target) != ".toml" && target.has_extension() && !is_directory(target);
    if (options.is_lone_file) return rehearse(read_source({.story = {.files = {{target}}}}, inputs), options, target);
    const std::filesystem::path file = project_file_of(target);
    return rehearse(read_source(parse_project_file(inputs.read({file}, max_project_file_size), file), inputs), options,
                    file);
}

}  // namespace msx2kit::asmgen::story
