// Plays the games of a tuning: a step of the search at a time, and then the test.
#pragma once

#include <functional>
#include <optional>

#include "arena/analysis/luck.hpp"
#include "arena/matches/worker_pool.hpp"
#include "arena/stats/control_variates.hpp"
#include "arena/tools/bench/solo.hpp"
#include "arena/tools/tune/tuning.hpp"

namespace seabattle::tools {

struct TunerSetup {
    const games::Game& game;
    const model::Settings& settings;
    model::Entrant bot;                      ///< Without its values.
    std::span<const model::Entrant> others;  ///< The shooters that it hides from, or its opponents, in turn.
    int jobs = 1;
    matches::Logs& logs;
    std::function<void(const std::vector<std::string>& notes)> show_progress;
};

/// A step's games depend on the seed and on the steps before, and so not on --jobs, --lanes or a resume.
class Tuner {
public:
    /// `tuning` must outlive it.
    Tuner(const host::Job& job, TunerSetup setup, Tuning& tuning);

    /// Finds each parameter's effect, on games of its own.
    void try_parameters();

    void take_step();

    /// Plays what the test lacks, and calls `save` as it grows.
    void test(const std::function<void()>& save);

    /// Of the bot and then of the others, since it was made.
    const std::vector<Conduct>& conduct() const { return conduct_; }

private:
    model::Entrant with_values(const std::vector<double>& values) const;

    /// `match` numbers the games, and so fixes their fleets and chance.
    matches::PreparedMatch prepared(std::int64_t id, int number, const model::Entrant& bot,
                                    std::int64_t match) const;

    /// How many matches on, the same two meet again, where so many `bots` take turns.
    std::int64_t period(std::int64_t bots) const {
        return bots * std::max<std::int64_t>(std::ssize(setup_.others), 1);
    }

    /// Plays two values of a parameter, as shares of its range, on the matches of these numbers.
    void try_values(std::size_t parameter, std::array<double, 2> shares, const UnitPoint& rest,
                    std::int64_t from, std::int64_t to, Effect& effect);

    /// The match's mean, in shots or points. The second counts its forfeits, and takes out its luck.
    double plain_mean(const model::MatchRecord& match) const;
    double measure(const model::MatchRecord& match);

    TunerSetup setup_;
    Tuning& tuning_;
    std::optional<analysis::LuckGauge> gauge_;
    std::optional<Solo> solo_;
    stats::RunningControls controls_;
    std::vector<Conduct> conduct_;
    matches::Conditions conditions_;
    matches::WorkerPool workers_;
};

}  // namespace seabattle::tools
