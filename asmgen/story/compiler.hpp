// Turns Yarn's own statements into code. What lies outside the language is left to a Stage. Calls throw Error.
#pragma once

#include <set>
#include <unordered_map>

#include "asmgen/story/code.hpp"
#include "asmgen/story/variables.hpp"

namespace msx2kit::asmgen::story {

class Compiler;

/// Where the story is played: in a game, or in the terminal.
class Stage {
public:
    virtual ~Stage() = default;
    virtual void command(const Statement& command, Compiler& compiler) = 0;
    /// Of a function that is not Yarn's own. `wanted` may be unknown, and so is what gives nothing.
    virtual Type call(const Expression& call, Type wanted, Compiler& compiler) = 0;
    /// Pushes a name of assets.h.
    virtual void constant(const std::string& name, Compiler& compiler) = 0;
    virtual std::optional<int> portrait_of(const Line& line) const = 0;
};

class Compiler {
public:
    /// Lines and string constants are added to `strings`.
    Compiler(const Script& script, Variables variables, Stage& stage, std::vector<Text>& strings);

    void add_nodes();
    /// Code of its own that gives the value.
    Later add_routine(const Expression& expression, Type type, const Place& at);
    /// Call last. It adds the code to the tables, and fills in what the header says of the language.
    void finish(StoryHeader& header, TableSet& tables);

    /// Pushes its value, which must be of the wanted type if that is known.
    Type push(const Expression& expression, Type wanted);
    /// A STORY_LINE for text of the stage's own, which no other shares. Gives its number.
    int say_apart(const Line& line);
    int string_constant(const std::string& text);
    int add_text(const std::string& text, const std::string& name, std::optional<int> portrait = {});
    Later node_named(const std::string& title, const Place& at) const;
    /// One that can be set.
    const Slot& slot_of(const std::string& variable);
    const Variables& variables() const { return variables_; }
    /// The strings that variables may be set to.
    const std::set<int>& stored_strings() const { return stored_strings_; }
    const std::map<std::string, int>& constants() const { return constants_; }
    bool has_lines() const { return has_lines_; }

    Code code;
    Place place;  // of what is being compiled

private:
    struct Values {
        std::vector<std::pair<Expression, Place>> all;
        std::vector<std::string> sources;
    };
    struct NodeEntry {
        const Node* node;
        Later address, visits;
    };

    void add_slots();
    void add_block(const std::vector<Statement>& body);
    void add_statement(const Statement& statement);
    std::string words_with_values(const Line& line, Values& values) const;
    int add_line_text(const Line& line, Values& values);
    void add_event(int event, int text, const Values& values);
    const Slot* skip_unless_open(const Branch& branch, Later skip);
    void add_body(const Branch& branch, const Slot* once, bool says_line, Later end);
    void add_blocks(const Statement& blocks);
    void add_options(const Statement& options, const Line* question);
    void add_group(const Statement& group);
    void add_assignment(const Statement& statement);
    void add_going(const Statement& statement);
    void add_lookups(StoryHeader& header);

    // values.cpp
    Type push_any(const Expression& expression, Type wanted);
    Type push_variable(const std::string& name);
    Type push_operation(const Expression& operation);
    Type push_call(const Expression& call, Type wanted);
    Type push_visits(const Expression& call);
    void push_for_show(const Expression& expression, int& strings_mask, int bit);

    const Script& script_;
    const Variables variables_;
    Stage& stage_;
    std::vector<Text>& strings_;
    std::map<std::pair<std::string, std::optional<int>>, int> text_numbers_;
    std::map<std::string, int> constants_;
    std::set<int> stored_strings_;
    std::map<std::string, NodeEntry> nodes_;
    std::map<std::string, Later> smart_;
    std::unordered_map<std::string, int> key_uses_;
    std::string title_;
    Later node_of_string_ = nullptr;
    bool has_lines_ = false;
};

}  // namespace msx2kit::asmgen::story
