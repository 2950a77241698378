// A match that is ready to be played, and what all the matches of one command have in common.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "arena/matches/lane_trust.hpp"
#include "arena/matches/logs.hpp"
#include "arena/matches/match.hpp"
#include "arena/matches/seeds.hpp"
#include "arena/matches/slow_bots.hpp"
#include "arena/model/entrant.hpp"

namespace seabattle::matches {

struct Contender {
    int number = 0;  ///< As the SlowBotDetector knows it. Matches share a process only if this and its launch
                     ///< are the same.
    const model::Entrant* bot = nullptr;  ///< Null for the second seat of solo play.
    std::string log_name;                 ///< Empty for one that has no logs.
    bool is_timed = true;
    bool is_alone = false;  ///< It gets a process of its own for this match, whatever it offers.
};

struct PreparedMatch {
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

    /// The terms of all matches, as they apply to this seat.
    MatchTerms terms_of(int seat, MatchTerms terms) const {
        terms.games = setup.games;
        terms.startup_ms = contenders[seat].bot->launch.startup_ms;
        if (!contenders[seat].is_timed) {
            terms.is_timed = false;
            terms.game_ms.reset();
        }
        return terms;
    }
};

/// Safe to share between threads.
struct Conditions {
    Conditions(const games::Game& game, const model::Settings& settings, std::size_t bots, Logs* kept_logs)
        : terms(match_terms(game, settings, 0)),
          lanes(settings.lanes),
          logs(kept_logs),
          slow_bots(bots, terms.move_ms) {}

    /// One process could carry what it learns from match to match, so a confined bot needs the organiser's
    /// word.
    bool takes_offer_of(const Contender& contender) const {
        return !contender.is_alone && (lanes ? *lanes > 0 : !contender.bot->launch.confined) &&
               !trust.is_declined(contender.number);
    }

    /// Whether what it plays in lanes stands only after a spot check.
    bool checks_lanes_of(const Contender& contender) const {
        return !lanes && contender.bot != nullptr && contender.bot->origin != model::Origin::level &&
               takes_offer_of(contender);
    }

    PlayProgress progress(std::int64_t games_done, std::int64_t games) {
        return {games_done, games, slow_bots.holdup(), trust.take_notes()};
    }

    MatchTerms terms;
    std::optional<int> lanes;  ///< As in the settings.
    Logs* logs;                ///< May be null.
    SlowBotDetector slow_bots;
    LaneTrust trust;
};

}  // namespace seabattle::matches
