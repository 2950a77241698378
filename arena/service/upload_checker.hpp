// Builds and checks a ladder's uploads as `submit` would, under the ladder's own terms and always confined.
#pragma once

#include <list>

#include "arena/service/inbox.hpp"
#include "arena/service/live_results.hpp"

namespace seabattle::service {

class UploadChecker {
public:
    /// It checks `jobs` uploads at once, or none if there is an obstacle. `live` and `inbox` must outlive it.
    UploadChecker(const Context& context, const LiveResults& live, Inbox& inbox, int jobs);

    /// Why no upload can be checked safely here, for the organiser's eyes. Empty if they can.
    const std::string& obstacle() const { return obstacle_; }

    const Trouble& trouble() const { return trouble_; }

private:
    Background::Rest check_next(const StopToken& stop);
    store::Upload checked(store::Upload upload, const StopToken& stop) const;

    Context context_;
    const LiveResults& live_;
    Inbox& inbox_;
    std::string obstacle_;
    Trouble trouble_;
    std::list<Background> workers_;
};

}  // namespace seabattle::service
