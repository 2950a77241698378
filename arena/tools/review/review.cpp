#include "arena/tools/review/review.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "arena/games/battleship/history.hpp"
#include "arena/intake/context.hpp"
#include "arena/store/database.hpp"
#include "arena/tools/bench/kept_games.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

struct DrawnGame {
    std::int64_t id = 0;
    int seat = 0;
    games::GameRecord record;
};

/// Each game draws a lot by its id, and the lowest lots are kept.
class Sample {
public:
    Sample(const games::BattleshipGame& game, const BotReviewRequest& request, bool is_solo)
        : game_(game), request_(request), is_solo_(is_solo) {}

    void offer(std::int64_t id, int seat, const games::GameRecord& record) {
        ++games_found_;
        const std::uint64_t lot = Random(id).next();
        if ((drawn_.size() < request_.games || lot < drawn_.rbegin()->first) && has_fired(record, seat)) {
            drawn_[lot] = {id, seat, record};
        }
        if (drawn_.size() > request_.games) {
            drawn_.erase(std::prev(drawn_.end()));
        }
    }

    BotReview review(const std::string& name,
                     const std::function<void(std::int64_t, std::int64_t)>& show_progress) const {
        if (drawn_.empty()) {
            throw InputError(fmt::format("there is nothing to review: {} {}", printable(name),
                                         games_found_ == 0 ? "has no such game"
                                         : is_solo_
                                             ? "never fired a shot"
                                             : "never fired a shot; `seabattle export --forfeits` says why"));
        }
        BotReview review{game_.rules(), name};
        review.games_found = games_found_;
        Reviewer reviewer(game_, request_.effort.thorough, request_.effort.threads);
        for (const auto& [lot, drawn] : drawn_) {
            show_progress(review.summary.games, std::ssize(drawn_));
            review.summary.add_game(drawn.id,
                                    reviewer.review({game_.sampler(), drawn.record, is_solo_}, drawn.seat));
        }
        return review;
    }

private:
    bool has_fired(const games::GameRecord& record, int seat) const {
        return (record.outcome.reason == Reason::fleet_sunk && record.outcome.winner == seat) ||
               std::ranges::count(games::History(game_.sampler(), record, is_solo_).moves, seat,
                                  &games::PlayedMove::by) > 0;
    }

    const games::BattleshipGame& game_;
    const BotReviewRequest& request_;
    bool is_solo_;
    std::int64_t games_found_ = 0;
    std::map<std::uint64_t, DrawnGame> drawn_;
};

BotReview review_benched_bot(const BotReviewRequest& request,
                             const std::function<void(std::int64_t, std::int64_t)>& show_progress) {
    if (request.choice.opponent || request.choice.result) {
        throw intake::BadField(request.choice.opponent ? "opponent" : "result",
                               "does not go with the games of a bench");
    }
    const KeptGames kept(request.folder);
    const std::string& given = *request.choice.bot;
    const std::string stem = normal_path(given).stem();
    std::set<std::string> shooters;
    kept.for_each([&](const KeptGame& game) { shooters.insert(game.names[0]); });
    const std::string name = shooters.contains(given) ? given : stem;
    if (!shooters.contains(name)) {
        throw intake::BadField(
            "bot", printable(fmt::format("names \"{}\", and those that fired in this bench are: {}", given,
                                         fmt::join(shooters, ", "))));
    }
    Sample sample(kept.game(), request, true);
    kept.for_each([&](const KeptGame& game) {
        if (game.names[0] == name) {
            sample.offer(game.id, 0, game.record);
        }
    });
    return sample.review(name, show_progress);
}

}  // namespace

GameReview review_game(const contest::StoredGame& stored, std::optional<int> seat, ReviewEffort effort) {
    const games::BattleshipGame& game = games::as_battleship(*stored.game, "review");
    return {game.rules(), stored.id, stored.names(), stored.record().outcome,
            Reviewer(game, effort.thorough, effort.threads).review({game.sampler(), stored.record()}, seat)};
}

GameReview review_kept_game(const fs::path& folder, const std::string& id, ReviewEffort effort) {
    const KeptGames kept(folder);
    std::optional<KeptGame> found;
    std::int64_t count = 0;
    kept.for_each([&](const KeptGame& game) {
        ++count;
        found = game.id == parse_number<std::int64_t>(id) ? game : found;
    });
    if (!found) {
        throw InputError(fmt::format("{} has no game \"{}\"; it holds {}, with ids from 0",
                                     printable(folder.string()), printable(id, 30), counted(count, "game")));
    }
    const games::BattleshipGame& game = kept.game();
    return {game.rules(), found->id, found->names, found->record.outcome,
            Reviewer(game, effort.thorough, effort.threads).review({game.sampler(), found->record, true})};
}

BotReview review_bot(const store::Submissions& submissions, const BotReviewRequest& request,
                     const std::function<void(std::int64_t, std::int64_t)>& show_progress) {
    if (KeptGames::are_in(request.folder)) {
        return review_benched_bot(request, show_progress);
    }
    const store::Database database = store::Database::open_to_read(request.folder);
    const model::GameFilter filter = request.choice.filter(submissions, database.plan());
    Sample sample(games::as_battleship(*database.game(), "review"), request, false);
    database.for_each_match([&](const model::MatchRecord& match) {
        const int seat = match.bots[0] == filter.bot ? 0 : 1;
        for (std::int64_t id = match.first_game; const games::GameRecord& record : match.games) {
            if (filter.fits(match.bots, record.outcome, seat)) {
                sample.offer(id, seat, record);
            }
            ++id;
        }
    });
    return sample.review(database.plan().bots[*filter.bot].name, show_progress);
}

}  // namespace seabattle::tools
