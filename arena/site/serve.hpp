// Serves a results folder, and keeps it playing if it is a ladder.
#pragma once

#include "arena/intake/context.hpp"
#include "arena/site/address.hpp"
#include "arena/site/terms.hpp"

namespace seabattle::site {

struct ServeRequest {
    fs::path folder;
    ListenAddress listen;
    bool view_only = false;
    int jobs = 1;
    bool is_open = false;  ///< Everybody sees the whole report and every game.

    /// Each takes the place of what a private folder remembers, as in Terms. Links get the first URL.
    std::optional<std::vector<std::string>> urls;
    std::optional<Deadline> deadline;
    std::optional<int> max_upload_mb;
    std::optional<int> uploads_per_hour;
    std::optional<int> quota_mb;
    std::optional<int> practice_per_hour;
};

/// Calls `ready` with the URL once every game has been read, and returns when the context is stopped. Its
/// listener is called from several threads.
void serve(const intake::Context& context, const ServeRequest& request,
           const std::function<void(const std::string& url)>& ready);

}  // namespace seabattle::site
