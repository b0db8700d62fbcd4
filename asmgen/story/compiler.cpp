#include "asmgen/story/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "asmgen/read/words.hpp"
#include "game/tables/world_tables.h"

namespace msx2kit::asmgen::story {
namespace {

constexpr std::size_t most_code = 0xFFFF;
constexpr int deepest_smart_variables = 8;

int conditions_in(const Expression& expression) {
    const bool joins = expression.kind == Expression::Kind::operation &&
                       (expression.text == "&&" || expression.text == "||" || expression.text == "^");
    int count = joins ? 1 : 0;
    for (const Expression& operand : expression.operands) count += conditions_in(operand);
    return count;
}

/// What tells a <<once>> from the others of its node, in any build.
std::string identity_of(const Branch& branch) {
    const Line* first = &branch.line;
    const auto says_nothing = [&] { return first->values.empty() && first->words[0].empty(); };
    std::string name;
    for_each_statement(branch.body, [&](const Statement& statement) {
        if (name.empty()) name = statement.name + (statement.arguments.empty() ? "" : statement.arguments[0].text);
        if (says_nothing()) first = statement.branches.empty() ? &statement.line : &statement.branches[0].line;
    });
    return says_nothing() ? name : first->tag("line:").value_or(fmt::format("{}", fmt::join(first->words, "{}")));
}

/// Whether the text tables would take the brace at its start for a value's.
bool looks_like_value(std::string_view text) {
    std::size_t end = 1;
    while (end < text.size() && (std::isalnum(static_cast<unsigned char>(text[end])) != 0 || text[end] == '_')) ++end;
    return text.starts_with('{') && end > 1 && text.substr(end).starts_with('}');
}

int smart_depth(const Expression& expression, const Variables& variables, std::map<std::string, int>& depths,
                int above) {
    int depth = 0;
    for (const Expression& operand : expression.operands)
        depth = std::max(depth, smart_depth(operand, variables, depths, above));
    if (expression.kind != Expression::Kind::variable || !variables.at(expression.text).is_smart()) return depth;
    const Variable& variable = variables.at(expression.text);
    if (!depths.contains(expression.text) && above <= deepest_smart_variables)
        depths[expression.text] = 1 + smart_depth(variable.declared.value(), variables, depths, above + 1);
    if (above > deepest_smart_variables || depths[expression.text] > deepest_smart_variables)
        throw Error(variable.place,
                    fmt::format("{} is declared in terms of itself, or through more than {} others", expression.text,
                                deepest_smart_variables),
                    "declare it with a plain value, and change it with <<set>>");
    return depths[expression.text];
}

}  // namespace

Compiler::Compiler(const Script& script, Variables variables, Stage& stage, std::vector<Text>& strings)
    : script_(script), variables_(std::move(variables)), stage_(stage), strings_(strings) {
    for (int number = 0; const Text& text : strings) text_numbers_.try_emplace({text.text, text.portrait}, number++);
    for (const Node& node : script) {
        const auto [known, is_new] = nodes_.try_emplace(node.title, NodeEntry{&node, code.later(), code.later()});
        if (!is_new)
            throw Error(node.place,
                        fmt::format("there is a node {} already, at {}:{}", in_quotes(node.title),
                                    known->second.node->place.file.string(), known->second.node->place.line),
                        "rename one of them");
    }
    add_slots();
}

/// The strings that a save may hold come first and in order, so that their numbers seldom change.
void Compiler::add_slots() {
    std::map<std::string, Place> stored;
    for_each_statement(script_, [&](const Statement& statement) {
        const bool assigns = statement.kind == Statement::Kind::set || statement.kind == Statement::Kind::declare;
        if (assigns && statement.arguments[0].kind == Expression::Kind::string)
            stored.try_emplace(statement.arguments[0].text, statement.line.place);
    });
    for (const auto& [name, variable] : variables_)
        if (variable.type == Type::string && !variable.declared) stored.try_emplace("", variable.place);
    for (const auto& [text, at] : stored) {
        place = at;
        stored_strings_.insert(string_constant(text));
    }
    std::map<std::string, int> depths;
    for (const auto& [name, variable] : variables_) {
        if (variable.is_smart()) {
            smart_depth({Expression::Kind::variable, name}, variables_, depths, 0);
            smart_[name] = code.later();
            continue;
        }
        const Expression initial = variable.declared.value_or(Expression{});
        if (variable.type == Type::string) {
            code.slot(name, variable.holds_names ? Slot::Kind::name : Slot::Kind::string).initial =
                string_constant(initial.text);
        } else {
            code.slot(name, variable.type == Type::number ? Slot::Kind::number : Slot::Kind::bit).initial =
                initial.number;
        }
    }
}

int Compiler::add_text(const std::string& text, const std::string& name, std::optional<int> portrait) {
    const auto [known, is_new] = text_numbers_.try_emplace({text, portrait}, strings_.size());
    if (is_new) strings_.push_back({name, text, place, portrait});
    return known->second;
}

int Compiler::string_constant(const std::string& text) {
    return constants_[text] = add_text(text, "a value in the story");
}

Later Compiler::node_named(const std::string& title, const Place& at) const {
    if (const auto found = nodes_.find(title); found != nodes_.end()) return found->second.address;
    std::vector<std::string> titles;
    titles.reserve(nodes_.size());
    for (const auto& [known, entry] : nodes_) titles.push_back(known);
    throw Error(
        at, "there is no node " + in_quotes(title),
        titles.empty() ? "name its .yarn file in the project file: [story] files = [...]" : suggest(title, titles));
}

const Slot& Compiler::slot_of(const std::string& variable) {
    if (variables_.at(variable).is_smart())
        throw Error(place, variable + " is declared in terms of other values, so it cannot be set",
                    "declare it with a plain value");
    return code.slots().at(variable);
}

// ---- Text ----

std::string Compiler::words_with_values(const Line& line, Values& values) const {
    std::string text;
    const auto add_value = [&](const Expression& value, const std::string& source) {
        values.sources.push_back(fmt::format("{{{}}} is {}", values.all.size(), source));
        text += fmt::format("{{{}}}", values.all.size());
        values.all.emplace_back(value, line.place);
        if (values.all.size() > STORY_MOST_VALUES)
            throw Error(line.place, fmt::format("a line and its options may have {} values", STORY_MOST_VALUES),
                        "split the line, or offer fewer options at once");
    };
    values.sources.clear();
    for (std::size_t n = 0; n < line.words.size(); ++n) {
        for (std::string_view rest = line.words[n]; !rest.empty(); rest.remove_prefix(1)) {
            if (rest[0] == '{' && looks_like_value(rest)) {
                add_value({Expression::Kind::string, "{"}, "a brace");
            } else {
                text += rest[0];
            }
        }
        if (n < line.values.size()) add_value(line.values[n], line.value_sources[n]);
    }
    return text;
}

int Compiler::add_line_text(const Line& line, Values& values) {
    place = line.place;
    const std::string text = words_with_values(line, values);
    return add_text(text,
                    values.sources.empty() ? title_ : fmt::format("{}: {}", title_, fmt::join(values.sources, ", ")),
                    stage_.portrait_of(line));
}

void Compiler::add_event(int event, int text, const Values& values) {
    int strings_mask = 0;
    for (int bit = 0; const auto& [value, at] : values.all) {
        place = at;
        push_for_show(value, strings_mask, bit++);
    }
    code.byte(event);
    code.byte(static_cast<int>(values.all.size()));
    code.word(text);
    code.word(strings_mask);
    has_lines_ = true;
}

int Compiler::say_apart(const Line& line) {
    Values values;
    const auto number = static_cast<int>(strings_.size());
    strings_.push_back({title_, words_with_values(line, values), line.place});
    add_event(STORY_LINE, number, values);
    return number;
}

// ---- Branches ----

const Slot* Compiler::skip_unless_open(const Branch& branch, Later skip) {
    place = branch.line.place;
    const Slot* once = nullptr;
    if (branch.line.once) {
        const std::string key = fmt::format("once {}: {}", title_, identity_of(branch));
        once = &code.slot(fmt::format("{} {}", key, key_uses_[key]++), Slot::Kind::bit);
        code.op(STORY_GET, &once->number);
        code.byte(STORY_NOT);
        code.op(STORY_JUMP_UNLESS, skip);
    }
    if (branch.line.condition) {
        push(*branch.line.condition, Type::boolean);
        code.op(STORY_JUMP_UNLESS, skip);
    }
    return once;
}

void Compiler::add_body(const Branch& branch, const Slot* once, bool says_line, Later end) {
    if (once != nullptr) code.op(STORY_PUSH, 1), code.op(STORY_SET, &once->number);
    if (says_line) {
        Values values;
        add_event(STORY_LINE, add_line_text(branch.line, values), values);
    }
    add_block(branch.body);
    code.op(STORY_JUMP, end);
}

void Compiler::add_blocks(const Statement& blocks) {
    Later end = code.later();
    for (const Branch& branch : blocks.branches) {
        Later skip = code.later();
        add_body(branch, skip_unless_open(branch, skip), false, end);
        code.mark(skip);
    }
    code.mark(end);
}

void Compiler::add_options(const Statement& options, const Line* question) {
    if (options.branches.size() > STORY_MOST_OPTIONS)
        throw Error(
            options.line.place,
            fmt::format("there are {} options, and the limit is {}", options.branches.size(), STORY_MOST_OPTIONS),
            "put some under an option of their own");
    Values values;
    const int asked = question != nullptr ? add_line_text(*question, values) : WORLD_NO_STRING;
    std::vector<std::pair<Later, const Slot*>> bodies;
    for (const Branch& option : options.branches) {
        Later skip = code.later();
        bodies.emplace_back(code.later(), skip_unless_open(option, skip));
        code.op(STORY_OPTION, add_line_text(option.line, values));
        code.word(bodies.back().first);
        code.byte(std::ranges::count(option.line.tags, "cancel") > 0 ? 1 : 0);
        code.mark(skip);
    }
    add_event(STORY_CHOOSE, asked, values);
    Later end = code.later();
    code.op(STORY_JUMP, end);
    for (std::size_t n = 0; n < bodies.size(); ++n) {
        code.mark(bodies[n].first);
        add_body(options.branches[n], bodies[n].second, false, end);
    }
    code.mark(end);
}

void Compiler::add_group(const Statement& group) {
    std::vector<std::pair<Later, const Slot*>> bodies;
    for (const Branch& item : group.branches) {
        Later skip = code.later();
        bodies.emplace_back(code.later(), skip_unless_open(item, skip));
        const std::string key = "seen " + title_;
        code.op(STORY_CANDIDATE,
                &code.slot(fmt::format("{} {}", key, key_uses_[key]++), Slot::Kind::times_seen).number);
        code.byte((item.line.once ? 1 : 0) + (item.line.condition ? 1 + conditions_in(*item.line.condition) : 0));
        code.word(bodies.back().first);
        code.mark(skip);
    }
    Later end = code.later();
    code.byte(STORY_PICK);
    code.op(STORY_JUMP, end);
    for (std::size_t n = 0; n < bodies.size(); ++n) {
        code.mark(bodies[n].first);
        add_body(group.branches[n], bodies[n].second, true, end);
    }
    code.mark(end);
}

// ---- Statements ----

void Compiler::add_assignment(const Statement& statement) {
    const Variable& variable = variables_.at(statement.name);
    const Expression& value = statement.arguments[0];
    if (statement.kind == Statement::Kind::set) {
        const Slot& slot = slot_of(statement.name);
        push(value, variable.type);
        code.op(STORY_SET, &slot.number);
    } else if (!variable.is_smart()) {
        const Type type = value.kind == Expression::Kind::boolean  ? Type::boolean
                          : value.kind == Expression::Kind::number ? Type::number
                                                                   : Type::string;
        if (type != variable.type) push(value, variable.type);
    }
}

void Compiler::add_going(const Statement& statement) {
    const Expression& title = statement.arguments[0];
    if (title.kind == Expression::Kind::string) {
        code.op(STORY_PUSH, node_named(title.text, place));
    } else {
        if (node_of_string_ == nullptr) node_of_string_ = code.later();
        push(title, Type::string);
        code.op(STORY_PUSH, node_of_string_);
        code.byte(STORY_DETOUR);
    }
    code.byte(statement.kind == Statement::Kind::jump ? STORY_GO : STORY_DETOUR);
}

void Compiler::add_statement(const Statement& statement) {
    using enum Statement::Kind;
    if (Values values; statement.kind == line) add_event(STORY_LINE, add_line_text(statement.line, values), values);
    if (statement.kind == options) add_options(statement, nullptr);
    if (statement.kind == group) add_group(statement);
    if (statement.kind == blocks) add_blocks(statement);
    if (statement.kind == declare || statement.kind == set) add_assignment(statement);
    if (statement.kind == jump || statement.kind == detour) add_going(statement);
    if (statement.kind == back) code.byte(STORY_RETURN);
    if (statement.kind == stop) code.byte(STORY_STOP);
    if (statement.kind == command) stage_.command(statement, *this);
    if (statement.kind == call) push_any(statement.arguments[0], Type::unknown), code.byte(STORY_DROP);
}

void Compiler::add_block(const std::vector<Statement>& body) {
    for (std::size_t n = 0; n < body.size(); ++n) {
        place = body[n].line.place;
        if (code.size() > most_code)
            throw Error(place, fmt::format("here the story's code passes the limit of {} bytes", most_code),
                        "shorten the story; a line takes 6, whatever its words");
        if (body[n].kind == Statement::Kind::line && n + 1 < body.size() &&
            body[n + 1].kind == Statement::Kind::options) {
            add_options(body[n + 1], &body[n].line);
            ++n;
        } else {
            add_statement(body[n]);
        }
    }
}

void Compiler::add_nodes() {
    for (const Node& node : script_) {
        title_ = node.title;
        code.mark(nodes_.at(title_).address);
        code.op(STORY_ENTER, nodes_.at(title_).visits);
        add_block(node.body);
        code.byte(STORY_RETURN);
    }
    for (const auto& [name, address] : smart_) {
        const Variable& variable = variables_.at(name);
        *address = *add_routine(variable.declared.value(), variable.type, variable.place);
    }
}

Later Compiler::add_routine(const Expression& expression, Type type, const Place& at) {
    Later address = code.here();
    place = at;
    push(expression, type);
    code.byte(STORY_RETURN);
    return address;
}

void Compiler::add_lookups(StoryHeader& header) {
    header.nodes = to_word(*code.here());
    header.node_count = to_word(static_cast<int>(script_.size()));
    for (const Node& node : script_) code.word(nodes_.at(node.title).address);

    header.spellings = to_word(*code.here());
    const bool has_names = std::ranges::any_of(variables_, [](const auto& entry) { return entry.second.holds_names; });
    for (const auto& [text, number] : constants_) {
        if (!has_names || text.size() >= STORY_NAME_SIZE) continue;
        code.word(number);
        for (const char letter : text + '\0') code.byte(letter);
    }
    code.word(WORLD_NO_STRING);

    if (node_of_string_ == nullptr) return;
    const auto is_title = [&](const auto& constant) { return nodes_.contains(constant.first); };
    code.mark(node_of_string_);
    code.op(STORY_PUSH, 0);
    code.op(STORY_LOOK_UP, static_cast<int>(std::ranges::count_if(constants_, is_title)));
    for (const auto& constant : constants_)
        if (is_title(constant)) code.word(constant.second), code.word(nodes_.at(constant.first).address);
    code.byte(STORY_RETURN);
}

void Compiler::finish(StoryHeader& header, TableSet& tables) {
    add_lookups(header);
    Bytes state = code.lay_out(header);
    if (code.size() > most_code)
        throw Error(place, fmt::format("the story's code takes {} bytes, and the limit is {}", code.size(), most_code),
                    "shorten the story; a line takes 6, whatever its words");
    if (state.size() > STORY_MOST_BYTES)
        throw Error(
            place,
            fmt::format("the story's variables take {} bytes, and the limit is {}", state.size(), STORY_MOST_BYTES),
            "use fewer: a number or a string takes 2, a line of a group 1, and true or false an eighth");
    for (const auto& [title, entry] : nodes_) {
        const auto counter = code.slots().find("visits " + title);
        *entry.visits =
            counter != code.slots().end() && entry.node->is_tracked ? counter->second.number : STORY_NO_VARIABLE;
    }
    state.resize(WORD_VALUE(header.saved_size));
    header.code = tables.add("story", {"story_code", "The code of story_tables.h.", {{code.bytes()}}});
    if (!state.empty())
        header.initial = tables.add("story", {"story_initial", "What the story's variables start as.", {{state}}});
}

}  // namespace msx2kit::asmgen::story
