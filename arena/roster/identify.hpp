// Finds the roster's entry for each row of a class list, or each hand-in of a download, and adds those that
// it lacks. Two people never get one entry, and where it cannot tell, it says so.
#pragma once

#include <span>

#include "arena/roster/people.hpp"
#include "arena/store/bot_index.hpp"

namespace seabattle::roster {

/// Who a row or a hand-in says that it is from. A team has several people.
struct Claim {
    std::vector<Person> people;
    std::string label;  ///< For the bot of one who has no name, as under anonymous grading.
};

/// One of the two is empty.
struct Identity {
    std::string name;     ///< Of the entry.
    std::string problem;  ///< Why it cannot be told, and what would settle it. Printable.
    bool is_new = false;
    std::vector<std::string> candidates;  ///< With a problem: the entries that it may be.
};

struct Identities {
    std::vector<Identity> of_claims;
    std::vector<std::string> notes;     ///< Of all that was decided on slight evidence. Printable.
    std::vector<std::string> warnings;  ///< Of bots that may be under the wrong person.
};

/// No two of the claims are of the same person, unless their ids say so.
Identities identify(store::BotIndex& index, std::span<const Claim> claims);

/// The entries that a typed name, or a plain file's, may mean: that whose bot has this very name, or else
/// those of the people with this name, id or e-mail.
std::vector<std::string> entries_meant(const store::Roster& roster, const std::string& text);

/// A legal name near to the text that no bot has or had. `suffix` tells it from a namesake's.
std::string free_name(const store::BotIndex& index, const std::string& text, const std::string& suffix,
                      bool has_namesake);

}  // namespace seabattle::roster
