// Whatever has happened to a stored file, the message names it.
#include "protocol/random.hpp"
#include "tests/end_to_end/arena.hpp"
#include "tests/support/sanitized.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

void check_names(const Finished& finished, const std::string& file) {
    INFO(finished.err);
    CHECK((finished.status == 1 || finished.status == 2));
    CHECK_THAT(finished.err, Has(file));
}

}  // namespace

TEST_CASE("A damaged bots.json is named") {
    Arena arena;
    const std::string whole = read_file(source_path("tests/fixtures/format-1/store/bots.json"));
    Json wild_hash = Json::parse(whole);
    wild_hash["versions"][0]["hash"] = "../..";
    const std::string nest = std::string(200'000, '[') + std::string(200'000, ']');
    arena.env["SEABATTLE_HOME"] = arena.path("store");
    for (const std::string& text :
         {std::string(), std::string("null"), whole.substr(0, 100), wild_hash.dump(), nest,
          R"({"format": 1, "last_version": {}, "versions": )" + nest + "}"}) {
        arena.write("store/bots.json", text);
        check_names(arena.seabattle({"bots"}), "bots.json");
        check_names(arena.seabattle({"run", "random", "alice"}), "bots.json");
    }
}

TEST_CASE("A database with wild values is named") {
    Arena arena;
    arena.succeed({"run", "easy", "random", "--games", "4", "--match-length", "2", "--out", "out"});
    const std::string whole = arena.read("out/tournament.db");
    for (const std::string change :
         {"matches SET id = 4000000000000 WHERE id = 1", "matches SET id = -1 WHERE id = 1",
          "matches SET games = 4000000000000", "matches SET first_game = 9223372036854775807",
          "matches SET bot_1 = 2", "matches SET usage_0 = x'ffffffffffffffffff7f'", "games SET match = 77",
          "games SET moves = x'ffffffff'", "games SET reason = 'luck'", "tournament SET plan = ''",
          "tournament SET plan = replace(hex(zeroblob(100000)), '0', '[')",
          "tournament SET plan = json_set(plan, '$.settings.match_length', 0)",
          "tournament SET plan = json_set(plan, '$.settings.rules_json', '{')",
          "tournament SET plan = json_set(plan, '$.bots[0].launch.command', json('[]'))"}) {
        INFO(change);
        arena.write("out/tournament.db", whole);
        run_sql(arena, "out", "UPDATE " + change);
        check_names(arena.seabattle({"report", "out"}), "out/tournament.db");
        check_names(arena.seabattle({"resume", "out"}), "out/tournament.db");
        const int verified = arena.seabattle({"verify", "out"}).status;
        CHECK((verified == 1 || verified == 2));
    }
}

TEST_CASE("A database with bytes changed at random opens, or is named") {
    Arena arena;
    arena.succeed(
        {"run", "easy", "random", "--games", "6", "--match-length", "2", "--seed", "s", "--out", "out"});
    const std::string whole = arena.read("out/tournament.db");
    Random random(12);
    int refused = 0;
    for (int round = 0; round < (sanitized ? 15 : 100); ++round) {
        std::string damaged = whole;
        for (int changes = 1 + random.below(4); changes > 0;) {
            // Most of the file is empty space.
            if (char& byte = damaged[random.below(damaged.size())]; byte != 0) {
                byte = static_cast<char>(random.below(256));
                --changes;
            }
        }
        arena.write("out/tournament.db", damaged);
        for (const Words& command : {Words{"report", "out"}, {"export", "out"}}) {
            if (const Finished finished = arena.seabattle(command); finished.status != 0) {
                ++refused;
                check_names(finished, "out/tournament.db");
            }
        }
    }
    CHECK(refused > 0);
}
