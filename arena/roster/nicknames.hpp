// What visitors and rivals call an entrant whose roster is from a course site, in place of their name.
#pragma once

#include <map>

#include "arena/report/results.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::roster {

/// By an entrant's name. Empty where names are shown as they are.
using Nicknames = std::map<std::string, std::string>;

/// From the store, or else as the plan remembers them, so that using the wrong store shows no name.
Nicknames nicknames_in(const store::Submissions& submissions, const model::Plan& plan);

/// The plan as it is shown, with every entrant's name but that of `except` replaced.
model::Plan with_nicknames(model::Plan plan, const Nicknames& nicknames, const std::string& except = "");
report::Results with_nicknames(report::Results results, const Nicknames& nicknames,
                               const std::string& except = "");

/// Gives it as it was made legal. Throws an InputError that tells nothing of anybody else.
std::string choose_nickname(const store::Submissions& submissions, const std::string& name,
                            const std::string& nickname, const std::vector<std::string>& taken = {});

}  // namespace seabattle::roster
