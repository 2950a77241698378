// The pages, scripts and styles of arena/site/web, as they are compiled into the arena.
#pragma once

#include "arena/site/http.hpp"

namespace seabattle::site {

class WebFiles {
public:
    /// `home` is the page at the root. Any other is at its name without `.html`.
    explicit WebFiles(const std::string& home);

    /// Throws HttpError if there is none at that address, or it is asked for by another method than GET.
    Response at(const Request& request) const;

private:
    std::map<std::vector<std::string>, Response> files_;
};

}  // namespace seabattle::site
