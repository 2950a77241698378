// A format that has no rounds to wait on adds matches while others are still being played.

#include "arena/contest/runner.hpp"
#include "arena/games/catalogue.hpp"
#include "tests/end_to_end/arena.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("A free worker plays what is scheduled while a slow match goes on") {
    Arena arena;
    // It answers only once the test has seen three other matches end.
    arena.write("patient.py", R"(import os, time
from harness import play, write
def answer(line):
    while not os.path.exists("go"):
        time.sleep(0.01)
    write(line)
play(answer, "shoot")
)");
    model::Plan plan{.settings = {.rules_name = "classic",
                                  .rules_json = json_text(games::find_game("classic")->rules_json()),
                                  .move_ms = 60'000,
                                  .format = "knockout"},
                     .bots = {{"patient", model::Origin::outside, {{"python3", "patient.py"}, arena.path()}}},
                     .stages = {{"s", 0, 3, 0, 1}},
                     .rounds = {{{{0, 1}, 1}}}};
    for (const char* name : {"one", "other"}) {
        plan.bots.push_back({name, model::Origin::level, {{program_path("seabattle-bot"), "random"}, "/"}});
    }
    store::Database database = store::Database::create(arena.path("out"), plan);

    std::vector<std::int64_t> ended;
    const contest::RunOptions options{.take =
                                          [&](const model::MatchRecord& match) {
                                              ended.push_back(match.id);
                                              if (ended.size() == 3) {
                                                  arena.write("go", "");
                                              }
                                              return false;
                                          },
                                      .schedule_more =
                                          [&](std::int64_t unfinished) {
                                              if (plan.rounds.size() == 4 || unfinished > 1) {
                                                  return false;
                                              }
                                              plan.rounds.push_back({{{1, 2}, 1}});
                                              database.save_plan(plan);
                                              return true;
                                          },
                                      .show_progress = [](const matches::PlayProgress& /*progress*/) {}};
    host::Host host;
    const StopToken stop;
    const host::Job job{host, stop};
    contest::Runner runner(job, database, 2);
    runner.play(options);
    runner.finish(options);
    CHECK(ended == std::vector<std::int64_t>{1, 2, 3, 0});
    CHECK(database.game_count() == 4);
}

}  // namespace
}  // namespace seabattle::test
