// `seabattle guest`, with a script of answers on its stdin.
#include "tests/contests/contest.hpp"

namespace seabattle::test {
namespace {

std::vector<Json> told(Arena& arena, const Words& options, const std::string& answers) {
    std::vector<Json> messages;
    for (const std::string& line :
         lines_of(arena.succeed(Words{"guest"} + small_rules + options, answers).out)) {
        messages.push_back(Json::parse(line));
    }
    return messages;
}

Words types_in(const auto& messages) {
    Words types;
    for (const Json& message : messages) {
        types.push_back(message.at("type"));
    }
    return types;
}

TEST_CASE("An ordinary bot plays as a guest, with lanes or without") {
    Arena arena;
    const std::string bot =
        GENERATE(as<std::string>{}, "python3 minimal.py", program_path("seabattle-bot").string() + " hard");
    const Finished finished = arena.run({"bash", "-c",
                                         "mkfifo back; \"$0\" guest random --rules small.json --games 50 "
                                         "--match-length 10 <back | tee told | "
                                         "grep --line-buffered -v '^{\"type\":\"result' | " +
                                             bot + " >back",
                                         program_path("seabattle").string()});
    INFO(finished.err);
    const Json result = Json::parse(lines_of(arena.read("told")).back());
    CHECK(result["type"] == "result");
    CHECK(result["games"] == 50);
    CHECK(result["forfeits"] == 0);
    CHECK(result["wins"] > 0);
}

TEST_CASE("A guest is told of its forfeit with the line at fault, and is greeted afresh") {
    Arena arena;
    const std::vector<Json> messages = told(arena, {"easy", "--games", "2"}, "{}\nships, please\n{}\nnull\n");
    REQUIRE(types_in(messages) == Words{"hello", "new_game", "place", "forfeit", "hello", "new_game", "place",
                                        "forfeit", "result"});
    CHECK(messages[3]["line"] == "ships, please");
    CHECK(messages[7]["reason"] == "crash");
    CHECK(messages.back()["losses"] == 2);
}

TEST_CASE("One lane's fault is its own, and a garbled batch ends the play") {
    Arena arena;
    const std::string two_lanes = "{\"lanes\": 2}\n{\"replies\": [{}]}\n";
    const std::vector<Json> messages =
        told(arena, {},
             two_lanes + R"({"replies": [{"shots": [[0, 0]]}, {"shots": []}]})" +
                 "\n{\"replies\": [{\"shots\": [[3, 3]]}]}\n");
    CHECK(types_in(messages[3]["messages"]) == Words{"shoot", "forfeit"});
    const Json& last = messages.back()["messages"];
    CHECK(types_in(last) == Words{"hello"});
    CHECK(last[0]["lane"] == 1);
    const Finished garbled = arena.seabattle(Words{"guest"} + small_rules, two_lanes + "{\"replies\": []}\n");
    CHECK(garbled.status == 2);
    CHECK_THAT(garbled.err, Has("answer to a batch is wrong"));
}

TEST_CASE("A guest wins where its opponent breaks, and alone it is refused rules that need one") {
    Arena arena;
    const Finished finished = arena.succeed(
        Words{"guest", "stacks_its_ships.py", "--games", "1"} + small_rules, "{}\n{\"ships\": \"auto\"}\n");
    CHECK(Json::parse(lines_of(finished.out).back())["wins"] == 1);
    CHECK_THAT(finished.err, Has("stacks_its_ships forfeits"));
    check_refusal(arena.seabattle({"guest", "--rules", "mines"}), "name one");
}

}  // namespace
}  // namespace seabattle::test
