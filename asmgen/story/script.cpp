#include "asmgen/story/script.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <utility>

#include "asmgen/read/words.hpp"
#include "asmgen/story/lines.hpp"

namespace msx2kit::asmgen::story {
namespace {

constexpr int deepest_nesting = 64;
constexpr int tab_width = 8;

struct SourceLine {
    std::string_view text;  // without the blanks round it
    int number = 0, indent = 0;
    bool follows_blank = false;
};

void check_encoding(std::string_view line, const Place& place) {
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(line.data());
    for (std::ptrdiff_t at = 0, size = 0; at < std::ssize(line); at += size) {
        utf8proc_int32_t character = 0;
        size = utf8proc_iterate(bytes + at, std::ssize(line) - at, &character);
        if (size < 0 || character == 0) throw Error(place, "this line is not UTF-8", "save the file as UTF-8");
    }
}

/// Without those that are blank or a comment.
std::vector<SourceLine> source_lines(std::string_view text, const std::filesystem::path& file) {
    std::vector<SourceLine> lines;
    Place place{file};
    bool follows_blank = false;
    for (const std::string_view line : trimmed_lines(text)) {
        ++place.line;
        check_encoding(line, place);
        follows_blank = follows_blank || line.empty();
        if (line.empty() || line.starts_with("//")) continue;
        int indent = 0;
        for (auto at = line.data() - text.data(); at > 0 && (text[at - 1] == ' ' || text[at - 1] == '\t'); --at)
            indent += text[at - 1] == ' ' ? 1 : tab_width;
        lines.push_back({line, place.line, indent, std::exchange(follows_blank, false)});
    }
    return lines;
}

class YarnReader {
public:
    YarnReader(std::string_view text, const std::filesystem::path& file)
        : lines_(source_lines(text, file)), place_{file} {}

    void read(Script& script) {
        while (next_ < lines_.size()) {
            if (lines_[next_].text.starts_with('#')) {
                ++next_;
            } else {
                script.push_back(read_node());
            }
        }
    }

private:
    Scanner peek() {
        place_.line = lines_[next_].number;
        return {lines_[next_].text, place_};
    }

    Scanner take() {
        const Scanner scanner = peek();
        ++next_;
        return scanner;
    }

    bool at(std::string_view sign) const { return next_ < lines_.size() && lines_[next_].text.starts_with(sign); }

    /// Empty unless the next line is a command.
    std::string next_keyword() {
        if (!at("<<")) return {};
        Scanner scanner = peek();
        scanner.take("<<");
        return scanner.take_name();
    }

    void read_header(Node& node) {
        Scanner in = take();
        const std::string key = in.take_name();
        if (key.empty() || !in.take(":"))
            throw Error(place_, "this line is outside any node's body",
                        "start a node with title: Name and then ---, and end it with ===");
        if (key == "when")
            throw Error(place_, "node groups, with when:, are not supported", "pick the node with <<if>>");
        if (key == "tracking") node.is_tracked = !in.take("never");
        if (key != "title") return;
        if (!node.title.empty()) throw Error(place_, "this node has a title already", "put --- after a node's headers");
        node.title = in.take_name();
        node.place = place_;
        if (node.title.empty() || node.title[0] == '$' || !(in.take("//") || in.rest.empty()))
            throw Error(place_, "a title must be one word, of letters, digits and _", "rename the node");
    }

    Node read_node() {
        Node node{.place = peek().place};
        while (next_ < lines_.size() && !at("---")) read_header(node);
        if (next_++ == lines_.size()) throw Error(node.place, "this node has no body", "put --- after its headers");
        if (node.title.empty()) throw Error(node.place, "this node has no title", "give it a header: title: Name");
        node.body = read_block(-1);
        if (const std::string keyword = next_keyword(); !keyword.empty())
            throw Error(place_, fmt::format("this <<{}>> belongs to no block", keyword), "remove it, or add its start");
        if (next_++ == lines_.size())
            throw Error(node.place, fmt::format("the node {} has no end", in_quotes(node.title)), "end it with ===");
        return node;
    }

    bool at_block_end(int outer_indent) {
        if (next_ == lines_.size() || at("===") || lines_[next_].indent <= outer_indent) return true;
        const std::string keyword = next_keyword();
        return keyword == "else" || keyword == "elseif" || keyword == "endif" || keyword == "endonce";
    }

    std::vector<Statement> read_block(int outer_indent) {
        if (++depth_ > deepest_nesting)
            throw Error(place_, fmt::format("blocks are nested more than the limit of {} deep", deepest_nesting),
                        "move some into a node of their own");
        std::vector<Statement> body;
        while (!at_block_end(outer_indent)) body.push_back(read_statement(outer_indent));
        --depth_;
        return body;
    }

    Statement read_statement(int outer_indent) {
        if (at("->")) return read_items(Statement::Kind::options, "->", outer_indent);
        if (at("=>")) return read_items(Statement::Kind::group, "=>", outer_indent);
        Scanner in = take();
        if (in.rest == "---") throw Error(place_, "a node starts inside another", "end the one before with ===");
        if (!in.take("<<")) return line_statement(read_dialogue(in));
        if (in.take("if")) return read_blocks(in, false, outer_indent);
        if (in.take("once")) return read_blocks(in, true, outer_indent);
        Statement statement = read_order(in);
        read_tags(in, statement.line);
        return statement;
    }

    static Statement line_statement(Line line) {
        Branch branch{{.place = line.place, .condition = std::exchange(line.condition, {})}};
        branch.line.once = std::exchange(line.once, false);
        Statement said{.kind = Statement::Kind::line, .line = std::move(line)};
        if (!branch.line.condition && !branch.line.once) return said;
        branch.body.push_back(std::move(said));
        return {.kind = Statement::Kind::blocks, .line = branch.line, .branches = {branch}};
    }

    /// As in Yarn Spinner, a blank line before an item starts another group.
    Statement read_items(Statement::Kind kind, std::string_view arrow, int outer_indent) {
        Statement items{.kind = kind, .line = {peek().place}};
        do {
            const int indent = lines_[next_].indent;
            Scanner in = take();
            in.take(arrow);
            Line line = read_dialogue(in);
            if (line.values.empty() && line.words[0].empty()) Scanner{{}, place_}.refuse("text");
            items.branches.push_back({std::move(line), read_block(indent)});
        } while (!at_block_end(outer_indent) && at(arrow) && !lines_[next_].follows_blank);
        return items;
    }

    Statement read_blocks(Scanner& first, bool is_once, int outer_indent) {
        Statement blocks{.kind = Statement::Kind::blocks, .line = {place_}};
        const std::string end = is_once ? "endonce" : "endif";
        Line head{place_};
        read_condition(first, is_once, head);
        read_tags(first, head);
        for (;;) {
            const bool is_last = !head.condition && !head.once;
            blocks.branches.push_back({std::move(head), read_block(outer_indent)});
            const std::string keyword = next_keyword();
            if (keyword != end && (is_last || (keyword != "else" && (keyword != "elseif" || is_once))))
                throw Error(blocks.line.place, fmt::format("this block lacks its <<{}>>", end),
                            "add it, and under an option indent all of the block");
            Scanner in = take();
            in.take("<<");
            in.take(keyword);
            head = {place_};
            keyword == "elseif" ? read_condition(in, false, head) : in.expect(">>");
            read_tags(in, head);
            if (keyword == end) return blocks;
        }
    }

    void read_assignment(Scanner& in, Statement& statement) const {
        Scanner ahead = in;
        statement.name = ahead.take_name();
        if (statement.name.size() < 2 || statement.name[0] != '$') in.skip_blanks(), in.refuse("a $variable");
        in.rest = ahead.rest;
        for (const std::string sign : {"+", "-", "*", "/", "%"}) {
            if (statement.kind != Statement::Kind::set || !in.take(sign + '=')) continue;
            statement.arguments = {
                operation_of(sign, {Expression::Kind::variable, statement.name}, read_expression(in), place_)};
            return;
        }
        if (!in.take("to")) in.expect("=");
        statement.arguments = {read_expression(in)};
        if (statement.kind != Statement::Kind::declare || !in.take("as")) return;
        const std::string type = lower_case(in.take_name());
        if (type != "bool" && type != "number" && type != "string")
            throw Error(place_, "there is no type " + in_quotes(type), "write Bool, Number or String");
        statement.declared = type == "bool" ? Type::boolean : type == "number" ? Type::number : Type::string;
    }

    static Expression read_destination(Scanner& in) {
        if (!in.take("{")) {
            std::string title = in.take_name();
            if (title.empty()) in.refuse("a node's title");
            return {Expression::Kind::string, std::move(title)};
        }
        Expression title = read_expression(in);
        in.expect("}");
        return title;
    }

    /// From after <<.
    Statement read_order(Scanner& in) const {
        using enum Statement::Kind;
        if (in.take("enum")) throw Error(place_, "enums are not supported", "use numbers or strings");
        for (const auto& [keyword, kind] : {std::pair{"set", set},
                                            {"declare", declare},
                                            {"jump", jump},
                                            {"detour", detour},
                                            {"return", back},
                                            {"stop", stop},
                                            {"call", call}}) {
            if (!in.take(keyword)) continue;
            Statement statement{.kind = kind, .line = {place_}};
            if (kind == set || kind == declare) read_assignment(in, statement);
            if (kind == jump || kind == detour) statement.arguments = {read_destination(in)};
            if (kind == call) statement.arguments = {read_expression(in)};
            in.expect(">>");
            return statement;
        }
        return read_command(in);
    }

    std::vector<SourceLine> lines_;
    Place place_;
    std::size_t next_ = 0;
    int depth_ = 0;
};

}  // namespace

std::string_view name_of(Type type) {
    return type == Type::boolean ? "true or false" : type == Type::number ? "a number" : "a string";
}

std::optional<std::string> Line::tag(std::string_view prefix) const {
    const auto found = std::ranges::find_if(tags, [&](const std::string& each) { return each.starts_with(prefix); });
    return found == tags.end() ? std::nullopt : std::optional(found->substr(prefix.size()));
}

void parse_yarn(std::string_view text, const std::filesystem::path& file, Script& script) {
    YarnReader(text, file).read(script);
}

void for_each_statement(const std::vector<Statement>& body, const std::function<void(const Statement&)>& visit) {
    for (const Statement& statement : body) {
        visit(statement);
        for (const Branch& branch : statement.branches) for_each_statement(branch.body, visit);
    }
}

void for_each_statement(const Script& script, const std::function<void(const Statement&)>& visit) {
    for (const Node& node : script) for_each_statement(node.body, visit);
}

}  // namespace msx2kit::asmgen::story
