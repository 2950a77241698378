#include "arena/tools/tune/parameter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "arena/support/pattern.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {

double Parameter::value_at(double share) const {
    const double unit = is_whole == true ? 1 : std::pow(10, std::floor(std::log10(high - low)) - 3);
    const double value = std::round((low + share * (high - low)) / unit) * unit;
    return std::clamp(*parse_number<double>(text_of(value)), low, high);
}

std::string Parameter::text_of(double value) const {
    return fmt::format("{:.14g}", value == 0 ? 0 : value);
}

Parameter parse_parameter(const std::string& given) {
    const auto refuse = [&](std::string_view problem) {
        throw InputError(fmt::format("\"{}\" {}", printable(given, 80), problem));
    };
    const std::size_t equals = given.find('=');
    std::vector<double> numbers;
    for (std::size_t end = equals; end != std::string::npos;) {
        const std::size_t start = end + 1;
        end = given.find(':', start);
        numbers.push_back(parse_number<double>(trimmed(given.substr(start, end - start))).value_or(NAN));
    }
    if (numbers.size() < 2 || numbers.size() > 3 ||
        !std::ranges::all_of(numbers, [](double number) { return std::abs(number) <= 1e12; })) {
        refuse("must be NAME=LOW:HIGH or NAME=LOW:HIGH:START, such as edge=0:2, with numbers within ±10^12");
    }
    Parameter parameter{std::string(trimmed(given.substr(0, equals))), numbers[0], numbers[1]};
    if (!has_pattern(parameter.name, R"(\A[A-Za-z_][A-Za-z0-9_.-]*\z)")) {
        refuse("needs a name of letters, digits, '_', '.' and '-' that starts with a letter");
    }
    if (parameter.high - parameter.low <= 1e-9 * std::abs(parameter.high)) {
        refuse("needs LOW below HIGH");
    }
    if (numbers.size() == 3) {
        parameter.start = numbers[2];
        if (numbers[2] < parameter.low || numbers[2] > parameter.high) {
            refuse("needs START from LOW to HIGH");
        }
    }
    // `0:1` and `0:2` are as often the range of a weight as of a switch.
    if (given.find_first_of(".eE", equals) != std::string::npos) {
        parameter.is_whole = false;
    } else if (parameter.high - parameter.low > 2) {
        parameter.is_whole = true;
    }
    return parameter;
}

model::Launch with_values(model::Launch launch, std::span<const Parameter> parameters,
                          std::span<const double> values) {
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const std::string gap = "{" + parameters[index].name + "}";
        const std::string value = parameters[index].text_of(values[index]);
        const auto fill = [&](std::string& text) {
            for (std::size_t at = text.find(gap); at != std::string::npos; at = text.find(gap, at)) {
                text.replace(at, gap.size(), value);
            }
        };
        std::ranges::for_each(launch.command, fill);
        for (auto& [name, text] : launch.env) {
            fill(text);
        }
        launch.env[parameters[index].name] = value;
    }
    return launch;
}

}  // namespace seabattle::tools
