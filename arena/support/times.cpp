#include "arena/support/times.hpp"

#include <fmt/chrono.h>

#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle {

std::string utc_text(std::time_t moment) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(moment));
}

std::optional<std::time_t> parse_time(const std::string& text) {
    const std::optional<std::vector<std::string>> parts = search_pattern(
        trimmed(text), R"(\A([0-9]{4})-([0-9]{2})-([0-9]{2}))"
                       R"((?:[T ]([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9])(?:\.[0-9]+)?)?)"
                       R"( ?(Z|([+-])([01][0-9])(?::?([0-5][0-9]))?)?)?\z)");
    if (!parts) {
        return std::nullopt;
    }
    const auto number = [&](int group) { return parse_number<int>((*parts)[group]).value_or(0); };
    if (!(std::chrono::year(number(1)) / number(2) / number(3)).ok()) {
        return std::nullopt;
    }
    std::tm moment{.tm_sec = number(6),
                   .tm_min = number(5),
                   .tm_hour = (*parts)[4].empty() ? 24 : number(4),
                   .tm_mday = number(3),
                   .tm_mon = number(2) - 1,
                   .tm_year = number(1) - 1900,
                   .tm_isdst = -1};
    const int offset = ((*parts)[8] == "-" ? -60 : 60) * (60 * number(9) + number(10));
    return (*parts)[7].empty() ? std::mktime(&moment) : timegm(&moment) - offset;
}

}  // namespace seabattle
