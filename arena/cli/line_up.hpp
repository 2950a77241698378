// Who plays: from the bots that a user names to entrants that are known to start.
#pragma once

#include <string>
#include <vector>

#include "arena/cli/command.hpp"
#include "arena/entry/admission.hpp"

namespace seabattle::cli {

struct LineUp {
    std::vector<store::Entrant> bots;
    std::vector<store::ExcludedBot> excluded;
};

struct Invitation {
    std::vector<entry::Candidate> candidates;
    std::vector<std::string> taken_names;  ///< Of the bots that are in the tournament already.
    int jobs = 1;

    /// The candidates from this one on were not asked for by name, so one that declines is just left out.
    std::size_t first_default = std::string::npos;
};

std::vector<entry::Candidate> find_bots(const std::vector<std::string>& given);

entry::Terms read_terms(const Arguments& arguments, const store::Settings& settings);

/// Names, builds and starts every bot once. Those that fail are all listed, and throw an InputError unless
/// --skip-broken was given.
LineUp line_up(host::Host& host, const Arguments& arguments, const games::Game& game,
               const entry::Terms& terms, const Invitation& invitation);

/// The one line that names the outside bots that run unconfined.
void note_unconfined(const std::vector<store::Entrant>& bots);

/// The same, before anything of theirs is built.
void note_unconfined(host::Host& host, std::span<const entry::Candidate> candidates,
                     const std::vector<std::string>& names, const entry::Terms& terms);

/// The index of the bot that `given` names: by its name in the results, or in any form that names a bot.
std::optional<int> find_entrant(const std::vector<store::Entrant>& bots, const std::string& given);

/// The same for an option's value. Throws an InputError if it names none.
std::optional<int> read_entrant(const Arguments& arguments, const std::string& option,
                                const std::vector<store::Entrant>& bots);

}  // namespace seabattle::cli
