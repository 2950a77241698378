// A ladder's uploads: taking one, and saying what became of it.
#pragma once

#include "arena/site/running_ladder.hpp"
#include "arena/site/visitor.hpp"

namespace seabattle::site {

/// For one request. `ladder` is null where the site only shows results.
struct UploadsApi {
    RunningLadder* ladder;
    const Snapshot& now;
    const Visitor& visitor;

    Answer put(const Request& request, const std::string& file) const;
    Response get(const std::string& id) const;

    /// An entrant's own or, for the organiser, everybody's; and whether more can be sent.
    Response list() const;
};

}  // namespace seabattle::site
