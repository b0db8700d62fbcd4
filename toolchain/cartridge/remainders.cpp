#include "toolchain/cartridge/remainders.hpp"

#include "toolchain/cartridge/c_tokens.hpp"

namespace msx2kit::toolchain {
namespace {

/// For a single word, or one pair of brackets with all that is in it.
std::size_t end_of_operand(Tokens all, std::size_t at) {
    for (int depth = 0; at < all.size();) {
        depth += static_cast<int>(all[at] == "(") - static_cast<int>(all[at] == ")");
        ++at;
        if (depth <= 0) break;
    }
    return at;
}

}  // namespace

std::string pad_remainders(std::string_view code) {
    const std::vector<std::string_view> all = tokens_of(code);
    std::string result;
    const char* copied = code.data();
    bool in_choice = false;
    for (std::size_t at = 0; at < all.size(); ++at) {
        in_choice = all[at] == "?" || (in_choice && all[at] != ";");
        if (!in_choice || all[at] != "%") continue;
        const std::size_t end = end_of_operand(all, at + 1);
        if (end == all.size() || !is_one_of(all[end], {")", "]", "}", ":", ";", ","})) continue;
        result.append(copied, all[end].data()).append(" +0");
        copied = all[end].data();
        at = end - 1;
    }
    return result.append(copied, code.data() + code.size());
}

}  // namespace msx2kit::toolchain
