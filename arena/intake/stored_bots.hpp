// One submitted bot's history, its files, and forgetting it. What takes NAME or NAME@VERSION throws
// InputError if there is no such bot.
#pragma once

#include <string>
#include <vector>

#include "arena/model/plan.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::intake {

struct BotHistory {
    std::string name;
    std::vector<store::Submission> versions;  ///< The oldest first, as are the refusals.
    std::vector<store::Refusal> refusals;     ///< None if one version was asked for.
};

BotHistory bot_history(const store::Submissions& submissions, const std::string& given);

/// The names that have no version, each with why its last hand-in was refused.
std::vector<model::ExcludedBot> never_accepted(const store::Submissions& submissions);

/// That version, or the current one.
store::Submission version_with_files(const store::Submissions& submissions, const std::string& given);

/// Its files, with a bot.json if they have none.
std::string zip_of_bot(const store::Submissions& submissions, const store::Submission& bot);

/// Copies the same into a new or empty folder.
store::Submission get_bot(const store::Submissions& submissions, const std::string& given,
                          const fs::path& folder);

store::Submissions::Removal remove_bot(const store::Submissions& submissions, const std::string& given);

}  // namespace seabattle::intake
