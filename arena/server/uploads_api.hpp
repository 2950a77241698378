// A ladder's uploads: taking one, and saying what became of it.
#pragma once

#include "arena/server/visitor.hpp"
#include "arena/service/running_ladder.hpp"

namespace seabattle::server {

/// For one request. `ladder` is null where the site only shows results.
struct UploadsApi {
    service::RunningLadder* ladder;
    const service::Snapshot& now;
    const Visitor& visitor;

    Answer put(const Request& request, const std::string& file) const;
    Response get(const std::string& id) const;

    /// An entrant's own or, for the organiser, everybody's; and whether more can be sent.
    Response list() const;
};

}  // namespace seabattle::server
