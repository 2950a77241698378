// The fleets that a guest fires at alone. A tight one takes longer to draw than its game does to referee, so
// each is drawn a game ahead, on another thread.
#pragma once

#include <boost/asio/thread_pool.hpp>
#include <future>

#include "arena/matches/seeds.hpp"
#include "protocol/fleet_sampler.hpp"

namespace seabattle::tools {

/// Those of one match.
class Targets {
public:
    /// `pool` must be joined while `sampler` lives.
    Targets(boost::asio::thread_pool& pool, const FleetSampler& sampler, matches::MatchSeeds seeds)
        : pool_(pool), sampler_(sampler), seeds_(std::move(seeds)) {}

    Fleet of_game(int number);

private:
    boost::asio::thread_pool& pool_;
    const FleetSampler& sampler_;
    matches::MatchSeeds seeds_;
    int next_number_ = -1;
    std::future<Fleet> next_;
};

}  // namespace seabattle::tools
