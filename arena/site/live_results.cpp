#include "arena/site/live_results.hpp"

#include <algorithm>

#include "arena/roster/moves.hpp"
#include "arena/store/folder_lock.hpp"

namespace seabattle::site {

std::shared_ptr<const report::Results> Snapshot::results_for(const Visitor& visitor) const {
    if (nicknames.empty() || visitor.is_organiser()) {
        return {std::shared_ptr<void>(), &results};
    }
    return std::make_shared<report::Results>(roster::with_nicknames(results, nicknames, visitor.name));
}

std::shared_ptr<const report::Results> Snapshot::plan_for(const Visitor& visitor) const {
    if (nicknames.empty() || visitor.is_organiser()) {
        return {std::shared_ptr<void>(), &results};
    }
    return std::make_shared<report::Results>(
        report::Results{roster::with_nicknames(results.plan, nicknames, visitor.name), results.game});
}

LiveResults::LiveResults(const intake::Context& context, fs::path folder)
    : submissions_(context.submissions),
      folder_(std::move(folder)),
      last_error_(context.listener, "the results cannot be read") {
    refresh(context.stop);
    follower_.emplace(context.stop, [this](const StopToken& stop) -> Background::Rest {
        using namespace std::chrono_literals;
        const auto start = std::chrono::steady_clock::now();
        if (!last_error_.attempt([&] { refresh(stop); })) {
            return 1s;
        }
        // A large field takes long to rate, and the bots need the cores more.
        return std::clamp<Background::Rest>(std::chrono::steady_clock::now() - start, 300ms, 5s);
    });
}

std::shared_ptr<const Snapshot> LiveResults::latest() const {
    const std::lock_guard lock(mutex_);
    return latest_;
}

std::optional<contest::Scorekeeper> LiveResults::scores() const {
    const std::lock_guard lock(keeper_mutex_);
    return keeper_;
}

void LiveResults::refresh(const StopToken& stop) {
    const std::optional<std::string> stamp = store::Database::stamp(folder_);
    const std::string store_stamp = submissions_.stamp();
    const bool is_stuck = is_stuck_;
    // An arena that is killed changes no file.
    if (stamp && stamp == stamp_ && store_stamp == store_stamp_ &&
        latest()->results.is_being_played == (!is_stuck && store::is_locked(folder_))) {
        return;
    }
    store::Database database = store::Database::open_to_read(folder_);
    const std::lock_guard keeper_lock(keeper_mutex_);
    if (!keeper_ || !keeper_->can_follow(database)) {
        keeper_.emplace(database);
        index_ = {};
    }
    keeper_->catch_up(database, [&](const model::MatchRecord& match) {
        index_.add(match);
        stop.throw_if_stopped();
    });
    report::Results results = keeper_->results(database);
    results.is_being_played = results.is_being_played && !is_stuck;
    results.plan = roster::as_named_now(submissions_, std::move(results.plan));
    roster::Nicknames nicknames = roster::nicknames_in(submissions_, results.plan);
    std::shared_ptr<const Snapshot> next = std::make_shared<Snapshot>(
        Snapshot{std::move(database), std::move(results), index_, std::move(nicknames)});
    stamp_ = stamp;
    store_stamp_ = store_stamp;
    const std::lock_guard lock(mutex_);
    latest_.swap(next);
}

}  // namespace seabattle::site
