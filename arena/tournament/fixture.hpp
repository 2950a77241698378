// A match that is ready to be played, and what all the matches of one command have in common.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "arena/model/entrant.hpp"
#include "arena/tournament/logs.hpp"
#include "arena/tournament/match.hpp"
#include "arena/tournament/pace.hpp"
#include "arena/tournament/seeds.hpp"

namespace seabattle::tournament {

struct Contender {
    int number = 0;  ///< As Pace knows it. Matches share a process only if this and its launch are the same.
    const model::Entrant* bot = nullptr;  ///< Null for the second seat of solo play.
    std::string log_name;                 ///< Empty for one that has no logs.
    bool is_timed = true;
};

struct Fixture {
    std::int64_t id = 0;
    std::int64_t first_game = 0;
    std::array<Contender, 2> contenders;
    MatchSetup setup;
    std::array<SeedSource, 2> seeds;
    std::optional<std::int64_t> sequel;  ///< The id of a later match between the same contenders.
    std::string occasion = "match-" + std::to_string(id);  ///< Its name in the logs.

    /// Makes it a match of so many games, whose referees and bots take their chance from `chance`. `game`
    /// must outlive it.
    void set_games(const games::Game& game, int games, const MatchSeeds& chance) {
        setup = {games, [&game, chance](int number) { return game.start(chance.setup(number)); }};
        for (const int seat : {0, 1}) {
            seeds[seat] = chance.of_seat(seat);
        }
    }
};

/// Safe to share between threads.
struct Conditions {
    Conditions(const games::Game& game, const model::Settings& settings, std::size_t bots, Logs* kept_logs)
        : terms(match_terms(game, settings, 0)),
          lanes(settings.lanes),
          logs(kept_logs),
          pace(bots, terms.move_ms) {}

    /// One process could carry what it learns from match to match, so a confined bot needs the organiser's
    /// word.
    bool takes_offer_of(const model::Launch& launch) const { return lanes ? *lanes > 0 : !launch.confined; }

    MatchTerms terms;
    std::optional<int> lanes;  ///< As in the settings.
    Logs* logs;                ///< May be null.
    Pace pace;
};

}  // namespace seabattle::tournament
