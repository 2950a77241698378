// Finds one stored game by its id.
#pragma once

#include <string>

#include "arena/model/match_record.hpp"
#include "arena/model/plan.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::contest {

struct StoredGame {
    std::int64_t id = 0;
    model::Plan plan;
    games::GamePointer game;
    model::MatchRecord match;

    std::size_t number() const { return id - match.first_game; }
    const games::GameRecord& record() const { return match.games[number()]; }

    /// By seat, and untrusted.
    std::array<std::string, 2> names() const {
        return {plan.bots[match.bots[0]].name, plan.bots[match.bots[1]].name};
    }

    /// Throws a BadField for `field` unless `given` names one of its two bots.
    int seat_of(const store::Submissions& submissions, const std::string& field,
                const std::string& given) const;
};

/// `id` is as the user gave it. Throws InputError if the tournament has no such game.
StoredGame find_game(const fs::path& folder, const std::string& id);

struct BotInput {
    std::string lines;
    bool is_exact = true;  ///< False if an earlier format kept too little to be sure of.
};

/// What that seat was sent, from its `hello` to the end of the game. Throws InputError if it was sent
/// nothing.
BotInput input_of(const StoredGame& stored, int seat);

}  // namespace seabattle::contest
