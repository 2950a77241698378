#include "arena/intake/stray_lines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/support/pattern.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

constexpr int most_lines = 1000;

/// As Python or JavaScript prints its own objects.
bool is_printed_object(std::string_view line) {
    return has_pattern(line.substr(0, 200), R"(^\{\s*(?:'|[A-Za-z_]\w*\s*:))");
}

int brackets_opened(std::string_view line) {
    using std::ranges::count;
    return static_cast<int>(count(line, '{') + count(line, '[') - count(line, '}') - count(line, ']'));
}

/// A reply may have a "type" too, but not all of the request.
bool is_echo(std::string_view line, const std::string& request) {
    return line.find("\"type\"") != std::string::npos && brackets_opened(line) == 0 &&
           std::ranges::count(line, '[') < 1000 && request.find("\"hello\"") == std::string::npos &&
           Json::parse(line, nullptr, false) == Json::parse(request, nullptr, false);
}

}  // namespace

bool StrayLines::take(std::string_view line, const std::string& request) {
    const bool goes_on = open_brackets_ > 0;
    const bool opens =
        line.starts_with('{') && (line.ends_with('{') || line.ends_with('[') || line.ends_with(','));
    // A broken attempt at a reply is left for the referee to explain.
    const bool is_attempt = line.starts_with('{') || line.starts_with("[[");
    if ((is_attempt && !goes_on && !opens && !is_printed_object(line) && !is_echo(line, request)) ||
        ++lines_ >= most_lines) {
        return false;
    }
    first_ = first_.empty() ? printable(line, 100) : first_;
    if (goes_on || line.starts_with('{')) {
        last_value_ = ((goes_on ? last_value_ + " " : "") + std::string(line)).substr(0, 200);
        value_lines_ = goes_on ? value_lines_ + 1 : 1;
        open_brackets_ = std::max(0, open_brackets_ + brackets_opened(line));
    }
    return true;
}

std::string StrayLines::as_debugging() const {
    return fmt::format(
        "it wrote `{}` to stdout, which is not its reply (bad-reply); print debugging to stderr, not stdout",
        first_);
}

std::string StrayLines::as_reply() const {
    const std::string value = printable(last_value_, 100);
    if (is_printed_object(last_value_)) {
        return fmt::format("it wrote `{}`, which is {}", value,
                           has_pattern(last_value_, R"(^\{\s*')")
                               ? "a Python dict and not JSON; use print(json.dumps(reply), flush=True)"
                               : "not JSON, as its keys have no quotes; use JSON.stringify or the like");
    }
    if (value_lines_ > 1) {
        return fmt::format(
            "it spread `{}` over {} lines; a reply is one line, so write the JSON with no indent", value,
            value_lines_);
    }
    if (has_pattern(first_, R"(^[^{]+\{(?:\}|"))")) {
        return fmt::format("it wrote `{}`; a reply is alone on its line, so leave out prompts and labels",
                           first_);
    }
    return fmt::format(
        R"(it wrote only `{}`; a reply is one JSON object, such as {{"shots": [[3, 4]]}}, and debugging goes to stderr)",
        first_);
}

}  // namespace seabattle::intake
