// Keeps the score of a tournament while it grows, and reads each match once.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "arena/contest/format.hpp"
#include "arena/report/results.hpp"
#include "arena/store/database.hpp"

namespace seabattle::contest {

class Scorekeeper {
public:
    /// It has had no match yet.
    explicit Scorekeeper(const store::Database& database);
    Scorekeeper(const Scorekeeper& other);
    Scorekeeper(Scorekeeper&&) = default;
    Scorekeeper& operator=(const Scorekeeper&) = delete;
    /// Whether all that it has had still counts in `database`, which was opened later. That is not so once
    /// games have been voided or lost, entry has closed or opened, or another tournament has taken the
    /// folder.
    bool can_follow(const store::Database& database) const;

    /// Takes the database's plan, and the matches that it has not had, which `visit` sees as well.
    void catch_up(const store::Database& database, const model::MatchVisitor& visit = {});

    /// For a match that has just been played. Since catch_up(), `plan` may have gained rounds, but no bots.
    void add(const model::Plan& plan, const model::MatchRecord& match);

    const Director& director() const { return *director_; }

    /// The bot's own time for a game in its latest match, if it has had one.
    std::optional<double> game_seconds(int bot) const;

    report::Results results(const store::Database& database) const;

private:
    model::Plan plan_;  ///< As of the last catch_up().
    games::GamePointer game_;
    stats::Summarizer summarizer_;
    std::unique_ptr<Director> director_;
    std::vector<std::int64_t> match_ids_;
    std::map<int, double> game_seconds_;
    bool is_whole_ = true;  ///< False once a damaged match has been counted in part.
};

}  // namespace seabattle::contest
