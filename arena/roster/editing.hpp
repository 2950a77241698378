// Mending the roster by hand. No version is ever lost: one that moves keeps its files, and remembers what it
// was called, by which a contest follows it. Each throws InputError.
#pragma once

#include "arena/roster/people.hpp"
#include "arena/store/bot_index.hpp"

namespace seabattle::roster {

/// The name of the one entry that the text means, as entries_meant() has it.
std::string entry_meant(store::BotIndex& index, const std::string& text);

/// Adds the person, or gives their ids and e-mail to the entry whose bot has their `name`. Gives its name.
std::string add_person(store::BotIndex& index, const Person& person);

/// Both its name as written and, made legal, its bot's. Gives the latter.
std::string rename_entry(store::BotIndex& index, const std::string& name, const std::string& written);

/// `other` becomes part of `name`, as the same person or as a member of their team. The version that was
/// handed in last plays.
void join_entries(store::BotIndex& index, const std::string& name, const std::string& other);

/// Moves one version to the entry that `other` means, or to a new one. Gives what it is called now.
std::string part_version(store::BotIndex& index, const std::string& name, int version,
                         const std::string& other);

/// Gives the member that `person` means an entry of their own, with the versions that they had brought. Gives
/// its name.
std::string part_person(store::BotIndex& index, const std::string& name, const std::string& person);

/// It must have no versions.
void remove_entry(store::BotIndex& index, const std::string& name);

}  // namespace seabattle::roster
