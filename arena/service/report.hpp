// Sums a tournament up, and writes its report files.
#pragma once

#include <exception>
#include <optional>

#include "arena/pairing/scoreboard.hpp"
#include "arena/report/results.hpp"
#include "arena/stats/comparison.hpp"
#include "arena/store/database.hpp"

namespace seabattle::service {

/// How a tournament stands.
struct Standings {
    fs::path folder;
    report::Results results;

    /// Why the report files could not be written, if so. A full disk must not hide the result.
    std::exception_ptr write_failure;

    bool interrupted = false;
};

/// Is given each of a tournament's stored matches once, and knows how it stands.
class Scorekeeper {
public:
    /// `database` must outlive it. Its plan may gain rounds meanwhile, but no bot may join or leave.
    explicit Scorekeeper(const store::Database& database)
        : database_(database), summarizer_(database.plan(), *database.game()) {}

    void add(const model::MatchRecord& match);

    const pairing::Scoreboard& board() const { return board_; }
    report::Results results(const std::optional<stats::ComparisonTest>& comparison) const;

private:
    const store::Database& database_;
    stats::Summarizer summarizer_;
    pairing::Scoreboard board_;
};

/// Works while another process plays the tournament, too.
Standings report_tournament(const fs::path& folder);

/// In one pass over the matches, which `visit` sees as well. Writes nothing.
report::Results sum_up(const store::Database& database, const model::MatchVisitor& visit = {});

/// Writes the report files.
Standings publish(const store::Database& database, report::Results results);

inline Standings publish(const store::Database& database) {
    return publish(database, sum_up(database));
}

}  // namespace seabattle::service
