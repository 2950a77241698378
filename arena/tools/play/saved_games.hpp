// A sitting's games as a results folder, so that `replay`, `review` and `export` read them.
#pragma once

#include <optional>

#include "arena/matches/logs.hpp"
#include "arena/store/database.hpp"
#include "arena/tools/play/sitting.hpp"

namespace seabattle::tools {

class SavedGames {
public:
    /// Throws InputError if the request's folder is taken. The bot was told of `match_length` games.
    SavedGames(const intake::Context& context, const SittingRequest& request, const model::Entrant& bot,
               std::string seed, int match_length);

    /// For the bot's stderr.
    matches::BotHooks hooks() { return logs_.hooks(plan_.bots.back().name, "match-0"); }

    /// After each game, with all so far, so that Ctrl-C loses none.
    void save(const model::MatchRecord& match);

    /// Writes the reports, and says where they are.
    void close();

private:
    const intake::Context& context_;
    fs::path folder_;
    std::string seed_;
    model::Plan plan_;
    matches::Logs logs_;
    std::optional<store::Database> database_;
};

}  // namespace seabattle::tools
