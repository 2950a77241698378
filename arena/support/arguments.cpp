#include "arena/support/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle {

void Arguments::set(const std::string& option, std::vector<std::string> values, std::string source) {
    given_[option] = {std::move(values), std::move(source)};
}

std::optional<std::string> Arguments::text(const std::string& option) const {
    return has(option) ? std::optional(given_.at(option).values.back()) : std::nullopt;
}

std::vector<std::string> Arguments::texts(const std::string& option) const {
    return has(option) ? given_.at(option).values : std::vector<std::string>();
}

std::optional<std::int64_t> Arguments::integer(const std::string& option, std::int64_t low,
                                               std::int64_t high) const {
    const std::optional<std::string> given = text(option);
    const std::optional<std::int64_t> value = given ? parse_number<std::int64_t>(*given) : std::nullopt;
    if (given && !(value >= low && value <= high)) {
        refuse(option, fmt::format("must be a whole number from {} to {}, not \"{}\"", low, high,
                                   printable(*given, 40)));
    }
    return value;
}

std::optional<double> Arguments::number(const std::string& option, double low, double high) const {
    const std::optional<std::string> given = text(option);
    const std::optional<double> value = given ? parse_number<double>(*given) : std::nullopt;
    if (given && !(value > low && value < high)) {
        refuse(option, fmt::format("must be a number above {} and below {}, not \"{}\"", low, high,
                                   printable(*given, 40)));
    }
    return value;
}

std::optional<std::string> Arguments::choice(const std::string& option,
                                             const std::vector<std::string>& choices) const {
    const std::optional<std::string> given = text(option);
    if (!given) {
        return std::nullopt;
    }
    std::string value = lower_case(trimmed(*given));
    if (std::ranges::count(choices, value) == 0) {
        refuse(option,
               fmt::format("must be one of {}, not \"{}\"{}", fmt::join(choices, ", "), printable(*given, 40),
                           did_you_mean(value, {choices.begin(), choices.end()})));
    }
    return value;
}

std::optional<int> Arguments::choice_number(const std::string& option,
                                            const std::vector<std::string>& choices) const {
    const std::optional<std::string> value = choice(option, choices);
    return value ? std::optional<int>(std::ranges::find(choices, *value) - choices.begin()) : std::nullopt;
}

void Arguments::refuse(const std::string& option, const std::string& problem) const {
    throw InputError(fmt::format("{} {}", has(option) ? given_.at(option).source : "--" + option, problem));
}

}  // namespace seabattle
