// A ladder that looks after itself: uploads are taken, checked and stored, and each new version is played.
#pragma once

#include "arena/formats/ladder/keeper.hpp"
#include "arena/site/upload_checker.hpp"

namespace seabattle::site {

class RunningLadder {
public:
    /// Checks and games share `jobs`, so that a build takes no core from a bot on the clock. The context's
    /// listener is called from several threads. `live` must outlive it.
    RunningLadder(const intake::Context& context, const LiveResults& live, const fs::path& folder,
                  UploadLimits limits, int jobs);

    Inbox& inbox() { return inbox_; }

    /// Throws UploadRefused if this entrant can upload nothing now, whatever it is.
    void require_open(const model::Plan& plan, const std::string& name) const;

    /// All that is going wrong, for the organiser's eyes.
    std::vector<std::string> errors() const;

private:
    const LiveResults& live_;
    Inbox inbox_;
    UploadChecker checker_;
    formats::LadderKeeper keeper_;
};

}  // namespace seabattle::site
