#include "arena/tools/review/review.hpp"

#include <fmt/format.h>

#include <map>

#include "arena/games/battleship/history.hpp"
#include "arena/store/database.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

struct DrawnGame {
    std::int64_t id = 0;
    int seat = 0;
    games::GameRecord record;
};

bool has_fired(const games::BattleshipGame& game, const games::GameRecord& record, int seat) {
    if (record.outcome.reason == Reason::fleet_sunk && record.outcome.winner == seat) {
        return true;
    }
    return std::ranges::count(games::History(game.sampler(), record).moves, seat, &games::PlayedMove::by) > 0;
}

}  // namespace

GameReview review_game(const contest::StoredGame& stored, std::optional<int> seat, ReviewEffort effort) {
    const games::BattleshipGame& game = games::as_battleship(*stored.game, "review");
    return {game.rules(), stored.id, stored.names(), stored.record().outcome,
            Reviewer(game, effort.thorough, effort.threads).review(stored.record(), seat)};
}

BotReview review_bot(const store::Submissions& submissions, const BotReviewRequest& request,
                     const std::function<void(std::int64_t, std::int64_t)>& show_progress) {
    const store::Database database = store::Database::open_to_read(request.folder);
    const games::BattleshipGame& game = games::as_battleship(*database.game(), "review");
    const model::GameFilter filter = request.choice.filter(submissions, database.plan());
    BotReview review{game.rules(), database.plan().bots[*filter.bot].name};

    // Each game draws a lot by its id, and the lowest lots are kept.
    std::map<std::uint64_t, DrawnGame> sample;
    database.for_each_match([&](const model::MatchRecord& match) {
        const int seat = match.bots[0] == filter.bot ? 0 : 1;
        for (std::size_t number = 0; number < match.games.size(); ++number) {
            const games::GameRecord& record = match.games[number];
            if (!filter.fits(match.bots, record.outcome, seat)) {
                continue;
            }
            ++review.games_found;
            const std::int64_t id = match.first_game + static_cast<std::int64_t>(number);
            const std::uint64_t lot = Random(id).next();
            if ((sample.size() < request.games || lot < sample.rbegin()->first) &&
                has_fired(game, record, seat)) {
                sample[lot] = {id, seat, record};
            }
            if (sample.size() > request.games) {
                sample.erase(std::prev(sample.end()));
            }
        }
    });
    if (sample.empty()) {
        throw InputError(fmt::format("there is nothing to review: {} {}", printable(review.name),
                                     review.games_found == 0
                                         ? "has no such game"
                                         : "never fired a shot; `seabattle export --forfeits` says why"));
    }
    Reviewer reviewer(game, request.effort.thorough, request.effort.threads);
    for (const auto& [lot, drawn] : sample) {
        show_progress(review.summary.games, std::ssize(sample));
        review.summary.add_game(drawn.id, reviewer.review(drawn.record, drawn.seat));
    }
    return review;
}

}  // namespace seabattle::tools
