// Forgets a submitted bot.
#pragma once

#include <string>

#include "arena/store/submissions.hpp"

namespace seabattle::service {

/// `given` is NAME or NAME@VERSION. Throws InputError if there is no such bot.
store::Submissions::Removal remove_bot(const store::Submissions& submissions, const std::string& given);

}  // namespace seabattle::service
