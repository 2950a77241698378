// Writes a page for other eyes than the organiser's: the public standings, or one entrant's feedback.
#pragma once

#include <optional>
#include <string>

#include "arena/store/submissions.hpp"

namespace seabattle::contest {

struct PageRequest {
    fs::path folder;
    fs::path file;
    std::optional<std::string> entrant;  ///< Without one, the page is public.
    std::optional<std::string> title;
    std::optional<std::string> anchor;
};

void write_page(const store::Submissions& submissions, const PageRequest& request);

}  // namespace seabattle::contest
