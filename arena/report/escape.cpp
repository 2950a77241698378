#include "arena/report/escape.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/support/hash.hpp"
#include "arena/support/terminal.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

namespace {

bool is_one_of(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}

std::string with_entities(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        escaped += c == '&'   ? "&amp;"
                   : c == '<' ? "&lt;"
                   : c == '>' ? "&gt;"
                   : c == '"' ? "&quot;"
                              : std::string(1, c);
    }
    return escaped;
}

}  // namespace

std::string markdown_text(std::string_view text) {
    const std::string plain = printable(text);
    const std::string lowered = lower_case(plain);
    std::string escaped;
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const char c = plain[at];
        const bool makes_link_or_emoji =
            (c == ':' && at + 1 < plain.size() && plain[at + 1] != ' ') ||
            (c == '.' && std::string_view(lowered).substr(0, at).ends_with("www"));
        if (is_one_of(c, "<>&")) {
            escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;";
        } else if (is_one_of(c, "\\`*_[]|~$@") || makes_link_or_emoji) {
            escaped += {'\\', c};
        } else {
            escaped += c;
        }
    }
    return escaped;
}

std::string csv_text(std::string_view text) {
    std::string plain = printable(text);
    if (const std::string_view start = trimmed(plain); !start.empty() && is_one_of(start.front(), "=+-@")) {
        plain.insert(0, "'");
    }
    if (plain.find_first_of(",;\"") == std::string::npos) {
        return plain;
    }
    std::string quoted = "\"";
    for (const char c : plain) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

std::string pgn_text(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        if (is_one_of(c, "\"\\[]%")) {
            escaped += fmt::format("%{:02X}", static_cast<int>(c));
        } else {
            escaped += c;
        }
    }
    return escaped;
}

std::string pgn_name(std::string_view name) {
    constexpr std::size_t most_bytes = 63;
    std::string whole = pgn_text(name);
    if (whole.size() <= most_bytes) {
        return whole;
    }
    const std::string ending = "~" + hash_text(name).substr(0, 12);
    std::string start;
    for (std::string_view rest = name; !rest.empty();) {
        take_character(rest);
        std::string longer = pgn_text(name.substr(0, name.size() - rest.size()));
        if (longer.size() + ending.size() > most_bytes) {
            break;
        }
        start = std::move(longer);
    }
    return start + ending;
}

std::string html_text(std::string_view text) {
    return with_entities(printable(text));
}

std::string html_lines(std::string_view lines) {
    return with_entities(printable_lines(lines));
}

std::string with_names_isolated(std::string_view sentence, const std::vector<model::Entrant>& bots) {
    std::vector<std::string> names;
    for (const model::Entrant& bot : bots) {
        if (has_right_to_left(bot.name)) {
            names.push_back(printable(bot.name));
        }
    }
    std::ranges::sort(names, std::greater(), &std::string::size);
    std::string isolated;
    while (!sentence.empty()) {
        const auto name =
            std::ranges::find_if(names, [&](const std::string& one) { return sentence.starts_with(one); });
        isolated += name == names.end() ? std::string(1, sentence[0]) : "\u2068" + *name + "\u2069";
        sentence.remove_prefix(name == names.end() ? 1 : name->size());
    }
    return isolated;
}

std::string json_for_script(std::string_view json) {
    std::string escaped;
    for (std::size_t at = 0; (at = json.find('<')) != std::string_view::npos; json.remove_prefix(at + 1)) {
        escaped.append(json.substr(0, at)).append("\\u003c");
    }
    return escaped.append(json);
}

}  // namespace seabattle::report
