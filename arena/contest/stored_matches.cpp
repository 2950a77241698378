#include "arena/contest/stored_matches.hpp"

#include <fmt/format.h>

#include <set>

#include "arena/matches/file_watch.hpp"
#include "arena/matches/seeds.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {
namespace {

void unwatch_written(intake::Listener& listener, store::Database& database, const std::set<int>& bots) {
    for (const int index : bots) {
        const model::Entrant& bot = database.plan().bots[index];
        const std::vector<std::string> changed = matches::changed_data(bot);
        // A folder that has been moved or replaced is not the bot's doing.
        if (changed.empty() || !bot.plays() || bot.launch.confined || matches::code_complaint(bot)) {
            continue;
        }
        for (const std::string& file : changed) {
            listener.note(
                fmt::format("note: {} changed while {} played, and is no longer watched. If the bot did "
                            "not write it, its games are those of two bots",
                            printable((fs::path(bot.launch.folder) / file).string()), printable(bot.name)));
        }
        database.change_plan([&](model::Plan& plan) {
            for (const std::string& file : changed) {
                matches::unwatch(plan.bots[index], file);
            }
        });
    }
}

}  // namespace

matches::PreparedMatch prepare_match(const model::Plan& plan, const games::Game& game,
                                     const matches::ScheduledMatch& match) {
    matches::PreparedMatch prepared{.id = match.id, .first_game = match.first_game, .sequel = match.sequel};
    prepared.set_games(game, match.games, matches::match_seeds(plan, match));
    for (const int seat : {0, 1}) {
        const int bot = match.bots[seat];
        prepared.contenders[seat] = {bot, &plan.bots[bot], plan.lasting_name(bot)};
    }
    return prepared;
}

void store_matches(intake::Listener& listener, store::Database& database,
                   std::span<const model::MatchRecord> matches) {
    if (matches.empty()) {
        return;
    }
    std::set<int> bots;
    for (const model::MatchRecord& match : matches) {
        bots.insert(match.bots.begin(), match.bots.end());
    }
    // First, so that no kill leaves a match stored and its bot's own writing taken for a change.
    unwatch_written(listener, database, bots);
    database.add_matches(matches);
}

void unwatch_all_written(intake::Listener& listener, store::Database& database) {
    std::set<int> all;
    for (int bot = 0; bot < std::ssize(database.plan().bots); ++bot) {
        all.insert(bot);
    }
    unwatch_written(listener, database, all);
}

}  // namespace seabattle::contest
