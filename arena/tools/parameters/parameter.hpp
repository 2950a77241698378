// A number of a bot's that a tool may change, and how it reaches the bot.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "arena/model/entrant.hpp"
#include "arena/support/arguments.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::tools {

struct Parameter {
    std::string name;
    double low = 0;
    double high = 1;
    std::optional<double> start;
    std::optional<bool> is_whole;  ///< Nothing until the bot has shown whether it takes a fraction.

    /// From 0 at `low` to 1 at `high`, and back. A real value is rounded to a thousandth of the range or
    /// finer.
    double share_of(double value) const { return (value - low) / (high - low); }
    double value_at(double share) const;

    /// As the bot is given it.
    std::string text_of(double value) const;
    Json json_of(double value) const;
};

/// Reads NAME=LOW:HIGH[:START]. Throws an InputError that goes on from the name of the flag.
Parameter parse_parameter(const std::string& given);

/// Each --param, with --whole.
std::vector<Parameter> read_parameters(const Arguments& arguments);

/// Each value takes the place of `{NAME}` in the command and in `env`, and is the variable NAME as well.
model::Entrant with_values(model::Entrant bot, std::span<const Parameter> parameters,
                           std::span<const double> values);

/// `edge=1.25 depth=3`.
std::string values_text(std::span<const Parameter> parameters, std::span<const double> values);

/// Says how each was understood.
std::string parameters_text(std::span<const Parameter> parameters);

}  // namespace seabattle::tools
