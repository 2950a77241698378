#include "arena/site/running_ladder.hpp"

#include <algorithm>

#include "arena/report/entrant_view.hpp"

namespace seabattle::site {
namespace {

int checkers_among(int jobs) {
    return std::max(1, jobs / 4);
}

std::string refusal_for(const std::string& obstacle) {
    return obstacle.empty() ? "" : "uploads are refused: " + obstacle;
}

}  // namespace

RunningLadder::RunningLadder(const intake::Context& context, const LiveResults& live, const fs::path& folder,
                             UploadLimits limits, int jobs)
    : live_(live),
      inbox_(folder, limits),
      checker_(context, live, inbox_, checkers_among(jobs)),
      keeper_(context, folder, std::max(1, jobs - checkers_among(jobs)), live.scores()) {
    if (!checker_.obstacle().empty()) {
        context.listener.note("warning: " + refusal_for(checker_.obstacle()));
    }
}

void RunningLadder::require_open(const model::Plan& plan, const std::string& name) const {
    if (!checker_.obstacle().empty()) {
        throw UploadRefused(
            UploadRefused::Cause::unavailable,
            "uploads are refused, as the server has no working sandbox or store for them; its log "
            "tells the organiser why");
    }
    inbox_.require_open();
    for (const int bot : report::versions_of(plan, name)) {
        if (plan.bots[bot].withdrawn && !plan.bots[bot].retired) {
            throw UploadRefused(UploadRefused::Cause::closed,
                                "the organiser has withdrawn " + name + " from this ladder");
        }
    }
}

std::vector<std::string> RunningLadder::errors() const {
    std::vector<std::string> all{refusal_for(checker_.obstacle()), checker_.last_error().text(),
                                 keeper_.last_error().text(), live_.last_error().text()};
    std::erase(all, "");
    return all;
}

}  // namespace seabattle::site
