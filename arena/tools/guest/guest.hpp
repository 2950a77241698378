// Play with a guest: a seat that the arena did not start, and that has no clock. docs/reference/guests.md has
// what it adds to the protocol.
#pragma once

#include <functional>

#include "arena/intake/context.hpp"
#include "arena/matches/player.hpp"
#include "arena/matches/seat.hpp"
#include "arena/matches/seeds.hpp"
#include "arena/model/match_record.hpp"

namespace seabattle::tools {

inline constexpr int guest_seat = 0;

/// A guest's player throws it when no answer will come.
class GuestLeft : public std::exception {};

struct GuestTerms {
    games::GamePointer game;
    model::Settings settings;
    std::optional<model::Entrant> opponent;  ///< Without one, the guest fires at uniform fleets.
    std::string seed;
    bool is_endless = false;  ///< If so, `settings.games` is ignored, and no match is abandoned.
    int most_lanes = 1;

    matches::MatchSeeds seeds_from(std::int64_t first_game) const {
        return {seed, {"guest", "opponent"}, first_game};
    }

    /// Of the match that begins with that game.
    int games_from(std::int64_t first_game) const;
};

/// Hears of a match after each of its games, with those so far. May be empty.
using GuestWatcher = std::function<void(const model::MatchRecord& match)>;

/// Returns after the last game, with the lines that the guest has still to be sent. Throws GuestLeft, and an
/// InputError if it garbles a batch.
std::string play_guest(const host::Job& job, const GuestTerms& terms, matches::Player& guest,
                       const GuestWatcher& watch);

}  // namespace seabattle::tools
