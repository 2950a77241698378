// Tournaments with made-up results, stored as real ones are.
#pragma once

#include <string>
#include <vector>

#include "arena/contest/standings.hpp"
#include "arena/games/catalogue.hpp"
#include "arena/report/export.hpp"
#include "arena/report/report.hpp"
#include "protocol/json.hpp"

namespace seabattle::test {

inline model::Plan plan_for(const std::vector<std::string>& names, int match_length = 4) {
    model::Plan plan{.arena_version = "1.2.3"};
    plan.settings.format = "round-robin";
    plan.settings.rules_name = "classic";
    plan.settings.rules_json = json_text(games::find_game("classic")->rules_json());
    plan.settings.match_length = match_length;
    plan.stages = {{"secret-seed", 0, static_cast<int>(names.size()), 0, plan.settings.games}};
    for (const std::string& name : names) {
        plan.bots.push_back({.name = name, .launch = {.command = {"python3", "bot.py"}}});
    }
    return plan;
}

class MadeUp {
    ScratchFolder scratch_;

public:
    store::Database database;

    explicit MadeUp(const model::Plan& plan)
        : database(store::Database::create(scratch_.path() / "results", plan)) {}

    /// A letter for each game: seat 0 `w`ins, `d`raws or `l`oses; it forfeits on `t`ime; seat 1 `c`rashes.
    /// Seat 0 moves first in the first game.
    void add(std::array<int, 2> bots, std::string_view results, const std::string& complaint = "too slow") {
        model::MatchRecord match{.id = matches_++, .first_game = games_, .bots = bots};
        for (const char result : results) {
            games::GameRecord game{.first = static_cast<int>(match.games.size() % 2)};
            game.outcome = {result == 'w' || result == 'c' ? 0 : 1, Reason::resigned, ""};
            if (result == 'd') {
                game.outcome = {std::nullopt, Reason::finished, ""};
            } else if (result == 't' || result == 'c') {
                game.outcome.reason = result == 't' ? Reason::timeout : Reason::crash;
                game.outcome.detail = game.offending_line = complaint;
            }
            match.games.push_back(game);
            ++games_;
        }
        match.usage[0].add_move(2'000'000);
        match.usage[0].add_move(4'000'000);
        match.usage[0].peak_kb = 2'048;
        database.add_matches({&match, 1});
    }

    report::Results results() const { return contest::publish(database).results; }
    Json leaderboard() const { return report::leaderboard_json(results()); }
    std::string text() const { return report::leaderboard_text(results(), database.folder(), {}); }

    std::string file(const std::string& name) const {
        results();
        return read_file(database.folder() / name);
    }

    std::string exported(report::ExportFormat format, const model::GameFilter& filter = {}) const {
        const report::Exporter exporter{database.plan(), *database.game(), format, filter};
        std::string all = exporter.heading();
        database.for_each_match([&](const model::MatchRecord& match) {
            for (std::size_t number = 0; number < match.games.size(); ++number) {
                all += exporter.game_text(match, number);
            }
        });
        return all;
    }

private:
    std::int64_t matches_ = 0;
    std::int64_t games_ = 0;
};

}  // namespace seabattle::test
