// Holds back the matches that an outside bot played in lanes, until it has repeated one of the latest in a
// process of its own. Its opponent's part is played from a recording, so a difference is the bot's alone.
#pragma once

#include <list>
#include <memory>
#include <vector>

#include "arena/matches/prepared_match.hpp"
#include "arena/matches/recording.hpp"
#include "arena/model/match_record.hpp"

namespace seabattle::matches {

/// Of a longer match, the later games are neither recorded nor repeated.
inline constexpr std::size_t most_games_checked = 100;

/// A match whose result does not stand.
struct Rematch {
    std::int64_t id = 0;
    std::array<bool, 2> alone{};  ///< By seat, as in Contender.
};

/// What has become of some matches.
struct Settled {
    std::vector<model::MatchRecord> matches;
    std::vector<Rematch> rematches;
};

struct SampleMatch {
    PreparedMatch prepared;
    int seat = 0;  ///< Of the bot that is checked.
    std::array<Recording, 2> answers;
    std::vector<games::GameRecord> games;
};

/// What is known of one process with lanes.
struct LaneEvidence {
    int bot = 0;  ///< Its contender's number.
    std::string name;
    std::chrono::nanoseconds
        check_time{};  ///< Of the last sample. At first it is the time that it took to start.
    int matches = 0;
    int checks = 0;
    std::chrono::nanoseconds played{};  ///< Since its last check.
    std::vector<SampleMatch> samples;   ///< The most telling first.
    std::size_t sampled_among = 0;      ///< How many matches shared the process with the first of those.
};

/// One worker's. It must live and die on one thread.
class SpotChecks {
public:
    /// All must outlive it.
    SpotChecks(const host::Job& job, host::CoreLease& core, Conditions& conditions)
        : job_(job), core_(core), conditions_(conditions) {}

    /// `awaited` is null for a seat that needs no check.
    void hold(std::vector<model::MatchRecord> matches, std::array<std::shared_ptr<LaneEvidence>, 2> awaited);
    bool holds_matches() const { return !batches_.empty(); }

    enum class Urgency { usual, may_stop_early, now };
    /// Makes the checks that are due, and adds the matches that they decide.
    void settle(Urgency urgency, Settled& settled);

private:
    struct HeldBatch {
        std::vector<model::MatchRecord> matches;
        std::array<std::shared_ptr<LaneEvidence>, 2> awaited;
        host::Instant since;
    };

    void check(LaneEvidence& evidence);
    bool repeats(const SampleMatch& sample);

    const host::Job& job_;
    host::CoreLease& core_;
    Conditions& conditions_;
    std::list<HeldBatch> batches_;
};

}  // namespace seabattle::matches
