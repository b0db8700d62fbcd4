#include "toolchain/cartridge/wrong_code.hpp"

#include <algorithm>
#include <cstdio>
#include <vector>

#include "toolchain/cartridge/c_tokens.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::toolchain {
namespace {

constexpr std::size_t none = std::string_view::npos;

bool is_step(std::string_view line) {
    return line.starts_with(";ic:");
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

/// A step names each as in "iTemp1 [k4 lr5:8 so:0]{...}[l h ]".
struct Value {
    int first_step = 0, last_step = 0;
    std::string_view registers;

    bool is_in(std::string_view name) const { return find_identifier(registers, name) != none; }
    bool outlives(int step) const { return first_step < step && step < last_step; }
};

/// The result comes first.
std::vector<Value> values_of(std::string_view step) {
    std::vector<Value> values;
    for (std::size_t at = is_step(step) ? step.find(" lr") : none, next = 0; at != none; at = next) {
        next = step.find(" lr", at + 1);
        const std::string_view text = step.substr(at, next - at);
        Value value;
        if (std::sscanf(std::string(text).c_str(), " lr%d:%d", &value.first_step, &value.last_step) != 2) continue;
        if (const std::size_t open = text.find("}["); open != none)
            value.registers = text.substr(open, text.find(']', open) - open);
        values.push_back(value);
    }
    return values;
}

/// The values of a step "result = one == other"; none for any other line.
std::vector<Value> values_compared(std::string_view line) {
    const std::size_t equals = line.find(" == ");
    return equals != none && line.find(" = ") < equals ? values_of(line) : std::vector<Value>{};
}

class AssemblyLines {
public:
    explicit AssemblyLines(std::string_view text) : lines(lines_of(text)) {}

    /// Without blanks; empty for a comment.
    std::string code(std::size_t at) const {
        std::string text(at < lines.size() ? lines[at].substr(0, lines[at].find(';')) : "");
        std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\t'; });
        return text;
    }

    std::size_t after(std::size_t at) const {
        while (++at < lines.size() && code(at).empty()) continue;
        return at;
    }

    std::size_t branch_after(std::size_t compare) const {
        do compare = after(compare);
        while (code(compare).starts_with("pop"));
        return compare;
    }

    /// The SUB that the step on this line compares with, if that loses A.
    std::size_t lossy_compare(std::size_t at) const {
        const std::vector<Value> values = values_compared(lines[at]);
        const auto stays_in_a = [&](const Value& value) {
            return value.is_in("a") && value.outlives(values[0].first_step);
        };
        if (std::ranges::none_of(values, stays_in_a)) return none;
        for (; at < lines.size() && !starts_with_any(code(at), {"cp", "ora,a", "jp", "jr", "ret", "call"}); ++at)
            if (code(at).starts_with("suba,")) return code(branch_after(at)).find('Z') != none ? at : none;
        return none;
    }

    /// Whether the step on this line points HL at a variable to compare with, and does not save it first.
    bool compares_through_hl(std::size_t at) const {
        for (; at < lines.size() && !starts_with_any(code(at), {"pushhl", "jp", "jr", "ret", "call"}); ++at)
            if (code(at).starts_with("ldhl,#") && is_one_of(code(after(at)), {"suba,(hl)", "cpa,(hl)"})) return true;
        return false;
    }

    /// If an XOR A on this line loses the count of a shift: the line after the stores that it is for.
    std::size_t end_of_lossy_stores(std::size_t at) const {
        if (code(at) != "xora,a") return none;
        const auto is_store = [&](std::size_t line) {
            return code(line).starts_with("ld") && code(line).find("(ix),") != none;
        };
        std::size_t end = after(at);
        if (!is_store(end)) return none;
        while (is_store(end)) end = after(end);
        std::size_t loop = code(end) == "inca" ? after(after(end)) : end;
        if (!code(loop).ends_with("$:") || !starts_with_any(code(loop = after(loop)), {"sra", "srl"})) return none;
        do loop = after(loop);
        while (code(loop).starts_with("rr") || code(loop).ends_with("$:"));
        return code(loop) == "deca" ? end : none;
    }

    std::vector<std::string_view> lines;
};

}  // namespace

bool compare_spoils_hl(std::string_view listing) {
    const AssemblyLines all(listing);
    std::vector<Value> in_hl;
    for (std::size_t at = 0; at < all.lines.size(); ++at) {
        if (all.lines[at].starts_with("; Function ")) in_hl.clear();
        for (const Value& value : values_of(all.lines[at]))
            if (value.is_in("h") || value.is_in("l")) in_hl.push_back(value);
        const std::vector<Value> compared = values_compared(all.lines[at]);
        if (compared.empty() || !all.compares_through_hl(at)) continue;
        if (std::ranges::any_of(in_hl, [&](const Value& value) { return value.outlives(compared[0].first_step); }))
            return true;
    }
    return false;
}

bool bool_may_spoil_hl(std::string_view listing) {
    const AssemblyLines all(listing);
    for (std::size_t at = 0; at < all.lines.size(); ++at)
        if (is_one_of(all.code(at), {"ora,(hl)", "cpa,(hl)"}) &&
            is_one_of(all.code(all.after(at)), {"adda,#0xff", "rla"}))
            return true;
    return false;
}

// It drops the code that works out a count which is lost, and takes A for 0 where a SUB has found two bytes equal.
bool is_past_mending(std::string_view listing) {
    const AssemblyLines all(listing);
    for (std::size_t at = 0; at < all.lines.size(); ++at) {
        if (all.end_of_lossy_stores(at) != none) return true;
        const std::size_t compare = all.lossy_compare(at);
        if (compare == none || all.code(all.branch_after(compare)).find("NZ") == none) continue;
        const std::string if_equal = all.code(all.after(all.branch_after(compare)));
        if (if_equal.starts_with("ora,") || if_equal.ends_with(",a")) return true;
    }
    return false;
}

std::string mended(std::string_view listing) {
    const AssemblyLines all(listing);
    std::string text;
    std::size_t compare = none, end_of_stores = none;
    for (std::size_t at = 0; at < all.lines.size(); ++at) {
        if (const std::size_t found = all.lossy_compare(at); found != none) compare = found;
        if (is_step(all.lines[at])) continue;
        if (at == end_of_stores) text += "\tpop\taf\n";
        if (const std::size_t found = all.end_of_lossy_stores(at); found != none) {
            end_of_stores = found;
            text += "\tpush\taf\n";
        }
        text += (at == compare ? "\tcp\t" + all.code(at).substr(3) : std::string(all.lines[at])) + '\n';
    }
    return text;
}

}  // namespace msx2kit::toolchain
