#include "arena/site/review_api.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "arena/games/battleship/game.hpp"
#include "arena/tools/review/review.hpp"
#include "protocol/json.hpp"

namespace seabattle::site {
namespace {

constexpr std::size_t most_reviews_waiting = 16;
constexpr std::size_t most_reviews_kept = 200;
constexpr std::size_t worst_shots_listed = 5;

Response review_response(const contest::StoredGame& game) {
    try {
        return json_response(
            tools::review_json_with_maps(tools::review_game(game, std::nullopt, {}), worst_shots_listed));
    } catch (const std::exception& error) {
        return HttpError(500, "the review failed: " + printable(error.what())).response();
    }
}

}  // namespace

ReviewApi::ReviewApi(const StopToken& stop)
    : reviewer_(stop, [this](const StopToken& /*stop*/) {
          // Linux takes this for one thread. Bots are on the clock, and a review is not.
          setpriority(PRIO_PROCESS, gettid(), 10);
          review_next();
          return std::chrono::milliseconds(50);
      }) {}

Response ReviewApi::review(const VisibleGame& game) {
    try {
        games::as_battleship(*game.shown->game, "a review");
    } catch (const InputError& error) {
        throw HttpError(404, error.what());
    }
    const model::Plan& plan = game.shown->plan;
    // Names change when a version retires, and another tournament may take the folder.
    const std::string key =
        fmt::format("{} {} {} {}", game.id, plan.bots[game.match.bots[0]].name,
                    plan.bots[game.match.bots[1]].name, game.match.games[game.number()].moves);
    const std::lock_guard lock(mutex_);
    if (const auto found = std::ranges::find(done_, key, &decltype(done_)::value_type::first);
        found != done_.end()) {
        return found->second;
    }
    if (std::ranges::count(waiting_, key, &Job::key) == 0) {
        if (waiting_.size() >= most_reviews_waiting) {
            throw HttpError(429, "many reviews are waiting; try again in a moment", {{"Retry-After", "5"}});
        }
        waiting_.push_back({key, {game.id, plan, game.shown->game, game.match}});
    }
    return json_response({{"id", game.id}, {"state", "queued"}}, 202);
}

void ReviewApi::review_next() {
    std::unique_lock lock(mutex_);
    if (waiting_.empty()) {
        return;
    }
    const Job& job = waiting_.front();  // A deque's elements stay put while others join.
    lock.unlock();
    Response response = review_response(job.game);
    lock.lock();
    done_.emplace_back(job.key, std::move(response));
    waiting_.pop_front();
    if (done_.size() > most_reviews_kept) {
        done_.pop_front();
    }
}

}  // namespace seabattle::site
