#include "asmgen/write/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "asmgen/diagnostic.hpp"
#include "asmgen/outputs.hpp"
#include "asmgen/read/words.hpp"
#include "asmgen/write/names.hpp"

namespace msx2kit::asmgen {
namespace {

/// A file must assemble by itself within the Z80's addresses, so a group of tables goes on in another file after this.
constexpr std::size_t max_bytes_a_file = 0x8000;
constexpr std::size_t listed_bytes_a_line = 16;

struct Dialect {
    std::string_view extension;
    std::string_view preamble, label;  // patterns for fmt
    std::string_view after_table, before_comment, after_comment, bytes, words, separator, after_values;
};

constexpr Dialect sdas{.extension = ".s",
                       .preamble = "        .module {}\n        .area   _CODE\n",
                       .label = "_{}::\n",
                       .before_comment = "; ",
                       .bytes = "        .db     ",
                       .words = "        .dw     ",
                       .separator = ","};
constexpr Dialect sjasm{.extension = ".asm",
                        .label = "{}:\n",
                        .before_comment = "; ",
                        .bytes = "        db      ",
                        .words = "        dw      ",
                        .separator = ","};
constexpr Dialect c{.extension = ".c",
                    .preamble = "#include <stdint.h>\n",
                    .label = "const uint8_t {}[] = {{\n",
                    .after_table = "};\n",
                    .before_comment = "/* ",
                    .after_comment = " */",
                    .bytes = "    ",
                    .separator = ", ",
                    .after_values = ","};

std::string comment(const Dialect& dialect, std::string_view text) {
    return fmt::format("{}{}{}", dialect.before_comment, comment_text(text), dialect.after_comment);
}

std::string banner(const Dialect& dialect, const std::string& prefix) {
    return comment(dialect, fmt::format("{}{}. Changes will be lost.", generated_mark,
                                        prefix.empty() ? "" : " with the prefix " + prefix)) +
           '\n';
}

/// A cartridge has millions of these, which is too many for fmt.
char* write_hex(char* to, std::uint8_t byte) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    *to++ = digits[byte >> 4];
    *to++ = digits[byte & 15];
    return to;
}

void write_row(std::string& text, const Dialect& dialect, const Row& row) {
    constexpr std::ptrdiff_t comment_column = 47;
    const bool words = row.words && !dialect.words.empty();
    std::array<char, 8 * listed_bytes_a_line> line{};
    for (std::size_t start = 0; start < row.bytes.size(); start += listed_bytes_a_line) {
        char* to = std::ranges::copy(words ? dialect.words : dialect.bytes, line.data()).out;
        for (std::size_t at = start; at < std::min(row.bytes.size(), start + listed_bytes_a_line);
             at += words ? 2 : 1) {
            if (at > start)
                for (const char letter : dialect.separator) *to++ = letter;
            *to++ = '0', *to++ = 'x';
            if (words) to = write_hex(to, row.bytes[at + 1]);
            to = write_hex(to, row.bytes[at]);
        }
        to = std::ranges::copy(dialect.after_values, to).out;
        text.append(line.data(), to);
        if (start == 0 && !row.comment.empty()) {
            text.append(std::max<std::ptrdiff_t>(comment_column - (to - line.data()), 0) + 1, ' ');
            text.append(dialect.before_comment).append(comment_text(row.comment)).append(dialect.after_comment);
        }
        text += '\n';
    }
}

void write_table(std::string& text, const Dialect& dialect, const PlacedTable& placed,
                 std::span<const std::string> labels) {
    text += '\n';
    for (const std::string_view line : trimmed_lines(placed.table.layout)) text += comment(dialect, line) + '\n';
    text += comment(dialect, fmt::format("In the cartridge: bank {}, offset 0x{:04X}.", placed.at.bank,
                                         WORD_VALUE(placed.at.offset))) +
            '\n';
    // An array of C has one name, and gets its others from asset_tables.h.
    for (const std::string& label : &dialect == &c ? labels.first(1) : labels)
        text += fmt::format(fmt::runtime(dialect.label), label);
    for (const Row& row : placed.table.rows) write_row(text, dialect, row);
    text += dialect.after_table;
}

void declare(std::string& text, const PlacedTable& placed, std::span<const std::string> labels) {
    text += fmt::format("\nextern const uint8_t {}[{}];\n", labels.front(), size_of(placed.table));
    for (const std::string& label : labels) {
        if (&label != &labels.front()) text += fmt::format("#define {} {}\n", label, labels.front());
        text += fmt::format("#define {0}_BANK {1}\n#define {0}_OFFSET 0x{2:04X}\n", upper_case(label), placed.at.bank,
                            WORD_VALUE(placed.at.offset));
    }
}

std::string header(const std::string& prefix, const std::string& name, const std::string& body) {
    return fmt::format("{0}#ifndef {1}_H\n#define {1}_H\n\n{2}\n#endif\n", banner(c, prefix),
                       upper_case(identifier(prefix + name)), body);
}

std::string for_make(const std::filesystem::path& file, bool is_target) {
    std::string escaped;
    for (const char letter : file.generic_string()) {
        if (static_cast<unsigned char>(letter) < ' ' ||
            std::string_view(";=\\()|").find(letter) != std::string_view::npos) {
            // A wildcard matches the file where make has no way to quote its name.
            escaped += '?';
            continue;
        }
        if (letter == '$') escaped += '$';
        if (std::string_view(" #:*?[").find(letter) != std::string_view::npos || (letter == '%' && is_target))
            escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

}  // namespace

std::string write_constants(const TableSet& tables, const std::string& prefix) {
    UniqueNames names;
    std::string body;
    for (const auto& [name, value] : tables.constants())
        body += fmt::format("#define {} {}\n", upper_case(names.take(prefix + name)), value);
    return header(prefix, "assets", body);
}

Files write_tables(const TableSet& tables, Syntax syntax, const std::string& prefix) {
    const Dialect& dialect = syntax == Syntax::sdas ? sdas : syntax == Syntax::sjasm ? sjasm : c;
    struct Group {
        std::string name;
        std::size_t size = max_bytes_a_file;
    };
    std::map<std::string, Group> groups;
    UniqueNames all_labels, file_names;
    Files files;
    std::string declarations = "#include <stdint.h>\n";
    for (const PlacedTable& placed : tables.tables()) {
        std::vector<std::string> labels{all_labels.take(prefix + placed.table.label)};
        for (const std::string& label : placed.other_labels) labels.push_back(all_labels.take(prefix + label));
        declare(declarations, placed, labels);
        if (syntax == Syntax::bin) {
            const Bytes bytes = bytes_of(placed.table);
            for (const std::string& label : labels) files[label + ".bin"].assign(bytes.begin(), bytes.end());
            continue;
        }
        const std::size_t size = size_of(placed.table);
        Group& group = groups[placed.file];
        if (group.size + size > max_bytes_a_file) {
            const std::string name = file_names.take(prefix + placed.file);
            group = {name + std::string(dialect.extension), 0};
            files[group.name] = banner(dialect, prefix) + fmt::format(fmt::runtime(dialect.preamble), name);
        }
        group.size += size;
        write_table(files[group.name], dialect, placed, labels);
    }
    if (syntax == Syntax::bin) {
        const Bytes image = tables.image();
        files[identifier(prefix + "tables") + ".banks"].assign(image.begin(), image.end());
    }
    files[identifier(prefix + "asset_tables") + ".h"] = header(prefix, "asset_tables", declarations);
    files[identifier(prefix + "assets") + ".h"] = write_constants(tables, prefix);
    return files;
}

std::string write_dependencies(std::span<const std::filesystem::path> targets,
                               std::span<const std::filesystem::path> inputs) {
    std::string text = fmt::format("# {}\n", generated_mark);
    for (const auto& target : targets) text += for_make(target, true) + (&target == &targets.back() ? ":" : " \\\n");
    for (const auto& input : inputs) text += " \\\n  " + for_make(input, false);
    text += '\n';
    // So that make goes on when one is deleted.
    for (const auto& input : inputs) text += fmt::format("\n{}:\n", for_make(input, true));
    return text;
}

}  // namespace msx2kit::asmgen
