// Follows a results folder, whoever is playing it, and always knows how it stands.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "arena/contest/last_error.hpp"
#include "arena/contest/scorekeeper.hpp"
#include "arena/roster/nicknames.hpp"
#include "arena/site/game_index.hpp"
#include "arena/site/visitor.hpp"
#include "arena/support/background.hpp"

namespace seabattle::site {

/// A tournament at one moment. It never changes, so any number of threads may read it.
struct Snapshot {
    store::Database database;
    report::Results results;
    GameIndex games;
    roster::Nicknames nicknames;

    /// With the names that this visitor may see. The second has no figures. Neither may outlive it.
    std::shared_ptr<const report::Results> results_for(const Visitor& visitor) const;
    std::shared_ptr<const report::Results> plan_for(const Visitor& visitor) const;
};

class LiveResults {
public:
    /// Reads every game once before it returns, and from then on only the new ones. It writes nothing.
    LiveResults(const intake::Context& context, fs::path folder);

    /// While the folder cannot be read, the last that could be made.
    std::shared_ptr<const Snapshot> latest() const;

    /// A copy of the scores as far as they have been read, for whoever is to play on.
    std::optional<contest::Scorekeeper> scores() const;

    /// Says whether this process holds the folder but cannot play, so that it counts as stopped.
    void set_stuck(bool is_stuck) { is_stuck_ = is_stuck; }

    const contest::LastError& last_error() const { return last_error_; }

private:
    void refresh(const StopToken& stop);

    const store::Submissions& submissions_;
    fs::path folder_;
    contest::LastError last_error_;
    std::optional<std::string> stamp_;
    std::string store_stamp_;
    std::atomic<bool> is_stuck_ = false;
    mutable std::mutex keeper_mutex_;
    std::optional<contest::Scorekeeper> keeper_;
    GameIndex index_;
    mutable std::mutex mutex_;
    std::shared_ptr<const Snapshot> latest_;
    std::optional<Background> follower_;
};

}  // namespace seabattle::site
