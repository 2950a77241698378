#include "arena/support/pattern.hpp"

#include <fnmatch.h>
#include <unicode/errorcode.h>
#include <unicode/regex.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace seabattle {
namespace {

struct Matcher {
    icu::ErrorCode status;
    icu::UnicodeString input;
    icu::RegexMatcher regex;

    Matcher(std::string_view text, std::string_view pattern)
        : input(icu::UnicodeString::fromUTF8(text)),
          regex(icu::UnicodeString::fromUTF8(pattern), input, UREGEX_MULTILINE, status) {
        if (status.isFailure()) {
            throw std::logic_error("a bad pattern: " + std::string(pattern));
        }
        constexpr int most_steps = 2'000;  // ICU's own unit, of about a millisecond.
        regex.setTimeLimit(most_steps, status);
    }
};

}  // namespace

std::optional<std::vector<std::string>> search_pattern(std::string_view text, std::string_view pattern) {
    Matcher matcher(text, pattern);
    if (!matcher.regex.find(matcher.status)) {
        return std::nullopt;
    }
    std::vector<std::string> groups(matcher.regex.groupCount() + 1);
    for (int group = 0; group < std::ssize(groups); ++group) {
        matcher.regex.group(group, matcher.status).toUTF8String(groups[group]);
    }
    return groups;
}

std::string replaced(std::string_view text, std::string_view pattern, std::string_view replacement) {
    Matcher matcher(text, pattern);
    std::string result;
    matcher.regex.replaceAll(icu::UnicodeString::fromUTF8(replacement), matcher.status).toUTF8String(result);
    return matcher.status.isSuccess() ? result : std::string(text);
}

std::vector<std::string> split_at(std::string_view text, std::string_view pattern) {
    Matcher matcher(text, pattern);
    std::vector<std::string> parts;
    for (int from = 0; from < matcher.input.length();) {
        const bool is_found = matcher.regex.find(matcher.status) != 0;
        const int to = is_found ? matcher.regex.start(matcher.status) : matcher.input.length();
        if (to > from) {
            matcher.input.tempSubStringBetween(from, to).toUTF8String(parts.emplace_back());
        }
        from = is_found ? matcher.regex.end(matcher.status) : to;
    }
    return parts;
}

std::string literal_pattern(std::string_view text) {
    return replaced(text, R"([\x20-\x7e&&[^A-Za-z0-9]])", R"(\\$0)");
}

std::optional<std::string> captured(std::string_view text, std::string_view pattern) {
    const auto groups = search_pattern(text, pattern);
    return groups ? std::optional(std::accumulate(groups->begin() + 1, groups->end(), std::string()))
                  : std::nullopt;
}

bool fits_glob(const std::string& name, std::string_view globs) {
    while (!globs.empty()) {
        const std::string glob(globs.substr(0, globs.find(' ')));
        if (fnmatch(glob.c_str(), name.c_str(), FNM_CASEFOLD) == 0) {
            return true;
        }
        globs.remove_prefix(std::min(globs.size(), glob.size() + 1));
    }
    return false;
}

}  // namespace seabattle
