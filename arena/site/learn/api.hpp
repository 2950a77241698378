// What the site teaches an entrant: this contest's rules and limits, what is installed, and the manual.
#pragma once

#include <future>

#include "arena/site/ladder_visit.hpp"

namespace seabattle::site {

Response describe_contest(const Snapshot& now);

/// `page` is such as `reference/protocol`.
Response manual_page(const std::string& page);

/// Safe to share between threads.
class InstalledApi {
public:
    /// It is looked up in the background, and again once that is some minutes old.
    Later list(const intake::Context& context, const model::Settings& settings);

private:
    std::mutex mutex_;
    std::shared_future<Response> latest_;
    host::Instant asked_at_;
};

}  // namespace seabattle::site
