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
    model::Entrant bot;                   ///< Without its values.
    std::optional<model::Entrant> other;  ///< The shooter that it hides from, or its opponent.
    int jobs = 1;
    matches::Logs& logs;
    std::function<void(const std::vector<std::string>& notes)> show_progress;
};

/// A step's games depend on the seed and on the steps before, and so not on --jobs, --lanes or a resume.
class Tuner {
public:
    /// `tuning` must outlive it.
    Tuner(const host::Job& job, TunerSetup setup, Tuning& tuning);

    void take_step();

    /// Plays what the test lacks, and calls `save` as it grows.
    void test(const std::function<void()>& save);

    /// Of the bot and of the other, since it was made.
    const std::array<Conduct, 2>& conduct() const { return conduct_; }

private:
    model::Entrant with_values(const std::vector<double>& values) const;

    /// `match` numbers the games, and so fixes their fleets and chance.
    matches::PreparedMatch prepared(std::int64_t id, int number, const model::Entrant& bot,
                                    std::int64_t match) const;

    /// The match's mean, in shots or points.
    double measure(const model::MatchRecord& match);

    TunerSetup setup_;
    Tuning& tuning_;
    std::optional<analysis::LuckGauge> gauge_;
    std::optional<Solo> solo_;
    stats::RunningControls controls_;
    std::array<Conduct, 2> conduct_;
    matches::Conditions conditions_;
    matches::WorkerPool workers_;
};

}  // namespace seabattle::tools
