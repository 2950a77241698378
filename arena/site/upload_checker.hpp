// Builds and checks a ladder's uploads as `submit` would, under the ladder's own terms and always confined.
#pragma once

#include <list>

#include "arena/host/shared_task.hpp"
#include "arena/site/inbox.hpp"
#include "arena/site/live_results.hpp"

namespace seabattle::site {

/// Why no upload can be run safely here, for the organiser's eyes. Empty if they can.
std::string obstacle_to_uploads(const intake::Context& context, const model::Plan& plan);

class UploadChecker {
public:
    /// It checks none if there is an obstacle. All must outlive it.
    UploadChecker(const intake::Context& context, const LiveResults& live, Inbox& inbox,
                  host::TimeShares& shares);

    const std::string& obstacle() const { return obstacle_; }

    const contest::LastError& last_error() const { return last_error_; }

private:
    struct Check {
        explicit Check(Upload given) : upload(std::move(given)) {}

        Upload upload;
        std::optional<host::SharedTask> task;
    };

    void step(const StopToken& stop);
    bool has_room() const;
    void judge(Upload upload, const intake::Context& context) const;

    intake::Context context_;
    const LiveResults& live_;
    Inbox& inbox_;
    host::TimeShares& shares_;
    std::string obstacle_;
    contest::LastError last_error_;
    std::map<std::string, host::Instant> paused_until_;  ///< By entrant, after a failure of the machine.
    std::list<Check> checks_;
    std::optional<Background> thread_;
};

}  // namespace seabattle::site
