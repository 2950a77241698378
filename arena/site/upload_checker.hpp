// Builds and checks a ladder's uploads as `submit` would, under the ladder's own terms and always confined.
#pragma once

#include <list>

#include "arena/site/inbox.hpp"
#include "arena/site/live_results.hpp"

namespace seabattle::site {

class UploadChecker {
public:
    /// It checks `jobs` uploads at once, or none if there is an obstacle. `live` and `inbox` must outlive it.
    UploadChecker(const intake::Context& context, const LiveResults& live, Inbox& inbox, int jobs);

    /// Why no upload can be checked safely here, for the organiser's eyes. Empty if they can.
    const std::string& obstacle() const { return obstacle_; }

    const contest::LastError& last_error() const { return last_error_; }

private:
    Background::Rest check_next(const StopToken& stop);
    Upload checked(Upload upload, const StopToken& stop) const;

    intake::Context context_;
    const LiveResults& live_;
    Inbox& inbox_;
    std::string obstacle_;
    contest::LastError last_error_;
    std::list<Background> workers_;
};

}  // namespace seabattle::site
