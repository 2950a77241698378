// The failures that are a bot's own. No other exception may ever be held against an entrant.
#pragma once

#include "arena/model/check_result.hpp"
#include "protocol/error.hpp"

namespace seabattle::intake {

/// What was handed in cannot be unpacked, copied or understood.
class UnfitHandIn : public InputError {
public:
    explicit UnfitHandIn(model::Problem why) : InputError(why.with_advice()), problem(std::move(why)) {}

    model::Problem problem;
};

/// It holds nothing that looks like a program in any language.
class NoProgram : public UnfitHandIn {
public:
    using UnfitHandIn::UnfitHandIn;
};

/// A bot's build failed, or its program cannot run here.
class NotPlayable : public std::runtime_error {
public:
    explicit NotPlayable(model::Problem why, std::string output = "")
        : std::runtime_error(why.with_advice()), problem(std::move(why)), build_output(std::move(output)) {}

    /// The failure as the one problem of a check.
    model::CheckResult as_check() const { return {.problems = {problem}, .build_output = build_output}; }

    model::Problem problem;
    std::string build_output;
};

}  // namespace seabattle::intake
