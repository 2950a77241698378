// One request to a ladder's site, with all that its answer may need.
#pragma once

#include "arena/site/running_ladder.hpp"
#include "arena/site/visitor.hpp"

namespace seabattle::site {

/// What a site holds for as long as it is served.
struct SiteParts {
    intake::Context context;
    const LiveResults& live;
    const Invites& invites;
    const TermsFile& terms;
    const UploadLog& uploads;
    RunningLadder* ladder;  ///< Null where the site only shows results.
    host::TimeShares& shares;
    bool is_view_only;

    bool offers_practice() const {
        return live.latest()->results.plan.is_private() && !is_view_only &&
               terms.read()->practice_per_hour > 0;
    }
};

struct LadderVisit {
    /// Throws HttpError unless the folder is a ladder, and the visitor has a token.
    LadderVisit(const SiteParts& parts, const Snapshot& snapshot, const Visitor& who)
        : site(parts), now(snapshot), visitor(who) {
        if (!now.results.plan.open_entry) {
            throw HttpError(404, "only a ladder takes uploads");
        }
        visitor.require_token();
    }

    /// For anything that changes the ladder. Throws HttpError where the site only shows it.
    RunningLadder& ladder() const {
        return site.ladder != nullptr
                   ? *site.ladder
                   : throw HttpError(403, "this site only shows the ladder, and takes no uploads or changes");
    }

    const SiteParts& site;
    const Snapshot& now;
    const Visitor& visitor;
};

/// Gives what `work` gives, and throws its refusal of what the visitor asked for as an HttpError.
auto with_refusals_as_statuses(const auto& work) {
    try {
        return work();
    } catch (const UploadRefused& refusal) {
        constexpr std::array statuses{400, 403, 413, 429, 503, 507};
        throw HttpError(
            statuses[static_cast<int>(refusal.cause)], refusal.what(),
            refusal.wait > 0 ? Headers{{"Retry-After", std::to_string(refusal.wait)}} : Headers());
    }
}

}  // namespace seabattle::site
