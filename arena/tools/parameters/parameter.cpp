#include "arena/tools/parameters/parameter.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "arena/support/pattern.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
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

Json Parameter::json_of(double value) const {
    return *is_whole ? Json(std::llround(value)) : Json(value);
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

std::vector<Parameter> read_parameters(const Arguments& arguments) {
    std::vector<Parameter> parameters;
    for (const std::string& given : arguments.texts("param")) {
        try {
            parameters.push_back(parse_parameter(given));
        } catch (const InputError& error) {
            arguments.refuse("param", error.what());
        }
        if (std::ranges::count(parameters, parameters.back().name, &Parameter::name) > 1) {
            arguments.refuse("param", fmt::format("names {} twice", parameters.back().name));
        }
    }
    for (const std::string& name : arguments.texts("whole")) {
        const auto found = std::ranges::find(parameters, name, &Parameter::name);
        const auto is_whole = [](double number) { return number == std::round(number); };
        if (found == parameters.end() || !is_whole(found->low) || !is_whole(found->high) ||
            !is_whole(found->start.value_or(0))) {
            arguments.refuse("whole", fmt::format("names \"{}\", which is no --param of whole numbers",
                                                  printable(name, 40)));
        }
        found->is_whole = true;
    }
    return parameters;
}

std::string values_text(std::span<const Parameter> parameters, std::span<const double> values) {
    std::string text;
    for (std::size_t index = 0; index < values.size(); ++index) {
        text += fmt::format("{}{}={}", index == 0 ? "" : " ", parameters[index].name,
                            parameters[index].text_of(values[index]));
    }
    return text;
}

std::string parameters_text(std::span<const Parameter> parameters) {
    std::vector<std::string> parts;
    for (const Parameter& one : parameters) {
        parts.push_back(fmt::format("{} ({}, from {} to {}{})", one.name, *one.is_whole ? "whole" : "real",
                                    one.text_of(one.low), one.text_of(one.high),
                                    one.start ? ", starting at " + one.text_of(*one.start) : ""));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

model::Entrant with_values(model::Entrant bot, std::span<const Parameter> parameters,
                           std::span<const double> values) {
    model::Launch& launch = bot.launch;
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
    return bot;
}

}  // namespace seabattle::tools
