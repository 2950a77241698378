// Who plays: from the bots that a user names to entrants that are known to start.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "arena/games/game.hpp"
#include "arena/intake/admission.hpp"
#include "arena/intake/context.hpp"

namespace seabattle::intake {

/// The bots that are asked to play.
struct EntryList {
    std::vector<Candidate> candidates;
    int jobs = 1;
    bool skip_broken = false;
    std::vector<std::string> taken_names;  ///< Of the bots that are in the tournament already.

    /// The candidates from this one on were not asked for by name, so one that declines is just left out.
    std::size_t first_default = std::string::npos;

    std::optional<fs::path> copies;  ///< If given, bots that are files or folders play from copies in it.
};

void add_unless_present(std::vector<Candidate>& candidates, Candidate candidate);

/// The same for the current version of every submitted bot.
void add_submitted(std::vector<Candidate>& candidates, const store::Submissions& submissions);

struct LineUp {
    std::vector<model::Entrant> bots;
    std::vector<model::ExcludedBot> excluded;
};

/// Names, builds and starts every bot once. Those that fail are all noted, and throw an InputError unless
/// the field skips them.
LineUp line_up(const Context& context, const host::Job& job, const games::Game& game,
               const model::Settings& settings, const EntryList& field);

/// Starts the bot once. Gives why it cannot play, printable, or nothing if it can.
std::optional<std::string> absence_of(const host::Job& job, const games::Game& game,
                                      const model::Settings& settings, const model::Entrant& bot);

/// intake::admit, with a note of what was decided for the bot.
model::Entrant admit(const Context& context, const host::Job& job, const Candidate& candidate,
                     const std::string& name, const model::Settings& settings);

/// The one line that names the outside bots that run unconfined.
void note_unconfined(const Context& context, const std::vector<model::Entrant>& bots);

/// The same, before anything of theirs is built.
void note_unconfined(const Context& context, const host::Job& job, std::span<const Candidate> candidates,
                     const std::vector<std::string>& names, const model::Settings& settings);

/// The index of the bot that `given` names, if it is given: by its name in the results, or in any form that
/// names a bot. Of several versions, the bare name means the latest. Throws a BadField for `field` if it
/// names none.
std::optional<int> entrant_named(const store::Submissions& submissions,
                                 const std::vector<model::Entrant>& bots, const std::string& field,
                                 const std::optional<std::string>& given);

std::vector<std::string> names_of(const std::vector<model::Entrant>& bots);

}  // namespace seabattle::intake
