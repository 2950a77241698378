#include "arena/tools/parameters/entry.hpp"

#include <fmt/format.h>

#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {

ParameterBot::ParameterBot(const host::Job& job, const games::Game& game, const model::Settings& settings,
                           model::Entrant bot, std::vector<Parameter> parameters)
    : job_(job), game_(game), settings_(settings), parameters_(std::move(parameters)), bot_(std::move(bot)) {
    const model::Entrant filled = with_values(bot_, parameters_, std::vector<double>(parameters_.size()));
    for (const std::string& word : filled.launch.command) {
        // A script that is given as a word may have braces of its own.
        if (const auto gap = captured(word, R"(\A[^\s$]*?\{([A-Za-z_][\w.-]*)\}\S*\z)")) {
            throw InputError(
                fmt::format("the command has {{{0}}}, and no --param {0}=LOW:HIGH", printable(*gap, 40)));
        }
    }
}

std::optional<std::string> ParameterBot::absence_with(std::span<const double> values) const {
    return intake::absence_of(job_, game_, settings_, with_values(bot_, parameters_, values));
}

void ParameterBot::require_start(std::span<const double> values) const {
    if (const std::optional<std::string> cause = absence_with(values)) {
        throw InputError(fmt::format("{} cannot play with {}: {}", printable(bot_.name),
                                     values_text(parameters_, values), *cause));
    }
}

}  // namespace seabattle::tools
