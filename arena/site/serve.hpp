// Serves a results folder, and keeps it playing if it is a ladder.
#pragma once

#include "arena/intake/context.hpp"
#include "arena/site/address.hpp"
#include "arena/site/inbox.hpp"

namespace seabattle::site {

struct ServeRequest {
    fs::path folder;
    ListenAddress listen;
    std::vector<std::string>
        urls;  ///< At which visitors reach it, if not where it listens. Links get the first.
    bool view_only = false;
    UploadLimits limits;
    int jobs = 1;
    bool is_open = false;  ///< Everybody sees the whole report and every game.
};

/// Calls `ready` with the URL once every game has been read, and returns when the context is stopped. Its
/// listener is called from several threads.
void serve(const intake::Context& context, const ServeRequest& request,
           const std::function<void(const std::string& url)>& ready);

}  // namespace seabattle::site
