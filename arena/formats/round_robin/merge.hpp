// Joins the shards of a tournament into the whole.
#pragma once

#include <string>
#include <vector>

#include "arena/contest/standings.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::formats {

struct Merged {
    contest::Standings standings;
    std::vector<std::string> missing;  ///< The shards that are absent or unfinished, each like `1/3`.
};

/// `parts` is not empty. Merging into `folder` again adds what is new. Throws InputError, before anything is
/// written, if the parts are not of one tournament.
Merged merge_shards(const store::Submissions& submissions, const std::vector<fs::path>& parts,
                    const fs::path& folder);

}  // namespace seabattle::formats
