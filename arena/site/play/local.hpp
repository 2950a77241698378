// `play --web`: the page for playing, served to this machine alone.
#pragma once

#include "arena/tools/play/sitting.hpp"

namespace seabattle::site {

/// Calls `ready` with the URL, and returns when the context is stopped. Port 0 picks a free one.
void serve_play(const intake::Context& context, const tools::SittingRequest& request, std::uint16_t port,
                const std::function<void(const std::string& url)>& ready);

}  // namespace seabattle::site
