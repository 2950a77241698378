// What a check of one bot against the protocol found.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "arena/model/problem.hpp"
#include "arena/model/usage.hpp"

namespace seabattle::model {

struct CheckResult {
    std::vector<Problem> problems;
    std::vector<std::string> warnings;  ///< Printable.
    int games = 0;
    int lanes = 0;  ///< That it offers.
    Usage usage;
    std::string build_output;  ///< The end of what a failed build printed, as it printed it.

    std::vector<std::string> each_problem(auto text_of) const {
        std::vector<std::string> all;
        std::ranges::transform(problems, std::back_inserter(all), text_of);
        return all;
    }

    /// The lines that repeat the first problem that has any.
    std::string input() const {
        const auto found = std::ranges::find_if(
            problems, [](const Problem& one) { return one.fault && !one.fault->input.empty(); });
        return found == problems.end() ? "" : found->fault->input;
    }

    /// What the bot's author is told.
    std::vector<std::string> texts() const { return each_problem(&Problem::text); }
    std::vector<std::string> texts_with_advice() const { return each_problem(&Problem::with_advice); }
};

}  // namespace seabattle::model
