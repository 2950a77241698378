// From the evidence of a failed build or run to its cause and cure. Each cause has its own evidence, and
// without any nothing is said. `check`, `submit` and the start-up check share this.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/host/bot_view.hpp"
#include "arena/host/host.hpp"
#include "arena/model/problem.hpp"

namespace seabattle::intake {

enum class Stage { build, start, play };

struct Failure {
    host::BotView view;
    Stage stage = Stage::start;
    std::string said;  ///< The end of its stderr.
    bool ran_out_of_memory = false;
};

/// The text, followed by the likely cause and cure if the evidence shows one. It may start a process.
model::Problem with_cause(const host::Job& job, const std::string& text, const Failure& failure);

/// Why the launch's program cannot start, where that can be told without trying.
std::optional<model::Problem> obstacle_to(const host::Job& job, const host::BotView& view);

/// For a command that was written for a shell.
std::string shell_cure(const std::vector<std::string>& command);

}  // namespace seabattle::intake
