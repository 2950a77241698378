// Tests one bot against the protocol.
#pragma once

#include <optional>

#include "arena/intake/candidate.hpp"
#include "arena/intake/context.hpp"
#include "arena/intake/protocol_check.hpp"

namespace seabattle::intake {

struct CheckRequest {
    games::GamePointer game;
    model::Settings settings;
    Candidate bot;
    std::optional<fs::path> folder;  ///< For its logs. Without one, only transcripts are kept.
};

/// A build that fails is a problem like any other. A bot that passes unconfined gets a warning if it would
/// not pass when submitted.
model::CheckResult check_bot(const Context& context, const CheckRequest& request);

}  // namespace seabattle::intake
