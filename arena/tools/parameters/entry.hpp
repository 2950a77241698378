// Finds out which values a bot that takes parameters starts with.
#pragma once

#include "arena/intake/line_up.hpp"
#include "arena/tools/parameters/parameter.hpp"

namespace seabattle::tools {

class ParameterBot {
public:
    /// Throws InputError if its command has a gap that no parameter fills.
    ParameterBot(const host::Job& job, const games::Game& game, const model::Settings& settings,
                 model::Entrant bot, std::vector<Parameter> parameters);

    /// Without its values.
    const model::Entrant& entrant() const { return bot_; }

    /// Each starts it once. The first throws an InputError if that fails.
    void require_start(std::span<const double> values) const;
    bool starts_with(std::span<const double> values) const { return !absence_with(values); }

private:
    std::optional<std::string> absence_with(std::span<const double> values) const;

    const host::Job& job_;
    const games::Game& game_;
    const model::Settings& settings_;
    std::vector<Parameter> parameters_;
    model::Entrant bot_;
};

}  // namespace seabattle::tools
