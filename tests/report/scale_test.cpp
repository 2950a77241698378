// Reports of tournaments too large to play in a test: a few real games, stored over and over.
#include <fmt/format.h>
#include <sys/resource.h>

#include "protocol/random.hpp"
#include "tests/report/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

void store_copies(Workspace& workspace, int bots, int rounds, int match_length) {
    workspace.succeed(
        {"run", "easy", "medium", "--games", "200", "--match-length", "200", "--seed", "1", "--out", "real"});
    const model::MatchRecord real = *store::Database::open_to_read(workspace.path("real")).match_of_game(0);
    Words names;
    for (int bot = 0; bot < bots; ++bot) {
        names.push_back(fmt::format("student-number-{}", bot));
    }
    store::Database database =
        store::Database::create(workspace.path("large"), plan_for(names, match_length));
    Random random(3);
    std::int64_t id = 0;
    for (int turn = 0; turn < rounds * bots; ++turn) {
        std::vector<model::MatchRecord> matches;
        for (int other = 0; other < turn % bots; ++other, ++id) {
            matches.push_back({id, id * match_length, {other, turn % bots}, {}, real.usage});
            for (int game = 0; game < match_length; ++game) {
                matches.back().games.push_back(random.pick(real.games));
            }
        }
        database.add_matches(matches);
    }
}

rusage children_usage() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage;
}

double cpu_seconds(const rusage& usage) {
    return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void check_large_report(int bots, int rounds, int match_length) {
    Workspace workspace;
    store_copies(workspace, bots, rounds, match_length);
    const double before = cpu_seconds(children_usage());
    workspace.succeed({"report", "large"});
    const rusage children = children_usage();
    const std::uintmax_t page_bytes = fs::file_size(workspace.path("large/report.html"));
    const int games = rounds * bots * (bots - 1) / 2 * match_length;

    INFO(fmt::format("{} bots, {} games: {:.1f} s of CPU, peak {} MB, report.html {:.2f} MB", bots, games,
                     cpu_seconds(children) - before, children.ru_maxrss / 1024, page_bytes / 1e6));
    CHECK((children.ru_maxrss < 100 * 1024 && page_bytes > 3'990'000 && page_bytes <= 4'000'000));
    CHECK(Json::parse(workspace.read("large/leaderboard.json"))["games"] == games);
}

// The sanitizers multiply both the memory and the time.
TEST_CASE("the report of 200 bots stays small", "[unsanitized]") {
    check_large_report(200, 1, 2);
}

TEST_CASE("a million games of 5 bots", "[.million]") {
    check_large_report(5, 5'000, 20);
}

TEST_CASE("a million games of 200 bots", "[.million]") {
    check_large_report(200, 3, 18);
}

}  // namespace
}  // namespace seabattle::test
