// All that the attack has learned of one bot, for each stage of a match.
#pragma once

#include "bots/priors/leanings.hpp"
#include "bots/training/attack/sightings.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::training {

/// For the games from `first_game` up to that of the next stage.
struct Stage {
    int first_game = 0;
    std::vector<double> logs;           ///< By term: how the target places, whatever has happened.
    bots::Leaning reactions{};          ///< Coefficients, with `logs` in the place of the equilibrium.
    std::vector<bots::Layout> layouts;  ///< Fleets that its searches are slow to find.
};

struct Profile {
    Rules rules;
    std::vector<Stage> stages;  ///< The first is for game 0.

    const Stage& stage_of(int game) const;
};

/// Throws InputError if no sighting is of a match's first game.
Profile compile_profile(const bots::FleetTerms& terms, std::span<const Sighting> sightings);

Json profile_to_json(const Profile& profile);

/// Throws InputError, starting with `source`.
Profile profile_from_json(const Json& json, const std::string& source);

}  // namespace seabattle::training
