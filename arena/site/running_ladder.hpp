// A ladder that looks after itself: uploads are taken, checked and stored, and each new version is played.
#pragma once

#include "arena/formats/ladder/keeper.hpp"
#include "arena/site/upload_checker.hpp"

namespace seabattle::site {

class RunningLadder {
public:
    /// The context's listener is called from several threads. The rest must outlive it.
    RunningLadder(const intake::Context& context, LiveResults& live, Inbox& inbox, host::TimeShares& shares);

    Inbox& inbox() { return inbox_; }

    /// Throws UploadRefused if the holder of this link can hand in nothing now, whatever it is. A deadline
    /// that has passed is held against them only if they are trying to.
    void require_open(const std::string& name, bool is_trying) const;

    /// Why this entrant's bot waits for its games, in sentences. Empty if it does not.
    std::string why_waiting(const std::string& name) const;

    /// All that is going wrong, for the organiser's eyes.
    std::vector<std::string> errors() const;

private:
    int unchecked() const;
    formats::HandIns hand_ins() const;
    void require_spare_disk() const;

    intake::Context context_;
    const LiveResults& live_;
    Inbox& inbox_;
    UploadChecker checker_;
    formats::LadderKeeper keeper_;
    contest::LastError low_disk_;
    Background watcher_;
};

}  // namespace seabattle::site
