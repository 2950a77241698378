#include "arena/support/bytes.hpp"
#include "tests/games/table.hpp"
#include "tests/support/catch.hpp"

using namespace seabattle;
using test::Table;

namespace {

/// A 4x3 board with a destroyer and a submarine.
std::string small(const std::string& more = "") {
    return R"({"width": 4, "height": 3, "fleet": [{"name": "destroyer", "length": 2}, {"name": "submarine", "length": 1}])" +
           more + "}";
}

constexpr const char* usual_fleet = R"({"ships": [[[0,0],[1,0]], [[3,2]]]})";

Reason foul_of(Table& table, const std::string& line) {
    const std::string before = table.referee.record();
    try {
        table.answer(line);
    } catch (const Foul& foul) {
        CHECK(table.referee.record() == before);
        return foul.reason();
    }
    return Reason::finished;
}

}  // namespace

TEST_CASE("The golden transcript of a short game") {
    Table table(small().c_str());
    table.referee.write_new_game(0, table.heard[0]);
    table.play({usual_fleet, R"({"ships": [[[0,2]], [[3,1],[3,0]]]})", R"({"shots": [[0,2]]})",
                R"({"shots": [[2,0]]})", R"({"shots": [[0,0]]})", R"({"shots": [[2,2]]})",
                R"({"shots": [[3,1]]})", R"({"shots": [[3,0]]})"});
    table.say_game_over();
    CHECK(table.heard[0] == R"({"type":"new_game","game":0,"first":true}
{"type":"place","game":0}
{"type":"shoot","game":0,"shots":1,"events":[{"event":"fleet","ships":[{"name":"destroyer","cells":[[0,0],[1,0]]},{"name":"submarine","cells":[[3,2]]}],"mines":[]}],"board":["....","....","...."]}
{"type":"shoot","game":0,"shots":1,"events":[{"event":"shot","by":"you","cell":[0,2],"result":"sunk","ship":"submarine","cells":[[0,2]]}],"board":["....","--..","#-.."]}
{"type":"shoot","game":0,"shots":1,"events":[{"event":"shot","by":"you","cell":[2,0],"result":"miss"},{"event":"shot","by":"opponent","cell":[0,0],"result":"hit"},{"event":"shot","by":"opponent","cell":[2,2],"result":"miss"}],"board":["..o.","--..","#-.."]}
{"type":"shoot","game":0,"shots":1,"events":[{"event":"shot","by":"you","cell":[3,1],"result":"hit"}],"board":["..o.","--.x","#-.."]}
{"type":"game_over","game":0,"outcome":"win","reason":"fleet-sunk","events":[{"event":"shot","by":"you","cell":[3,0],"result":"sunk","ship":"destroyer","cells":[[3,0],[3,1]]}],"opponent":{"ships":[{"name":"destroyer","cells":[[3,0],[3,1]]},{"name":"submarine","cells":[[0,2]]}],"mines":[]}}
)");
    CHECK_THAT(table.heard[1], Has(R"("outcome":"loss")"));
}

TEST_CASE("With alternate turns a hit earns nothing, and a sunk ship may be only named") {
    Table table(small(R"(, "turn": "alternate", "sunk_report": "name")").c_str());
    table.play({usual_fleet, usual_fleet, R"({"shots": [[3,2]]})"});
    CHECK(table.referee.turn().seat == 1);
    table.play({R"({"shots": [[0,0]]})"});
    const Json request = table.ask();
    CHECK(json_text(request["events"]) ==
          R"([{"event":"shot","by":"you","cell":[3,2],"result":"sunk","ship":"submarine"},)"
          R"({"event":"shot","by":"opponent","cell":[0,0],"result":"hit"}])");
    CHECK(request["board"][2] == "...x");
}

TEST_CASE("cell-and-ship names the ship that is hit") {
    Table table(small(R"(, "hit_report": "cell-and-ship")").c_str());
    table.play({usual_fleet, usual_fleet, R"({"shots": [[0,0]]})"});
    CHECK(json_text(table.ask()["events"]) ==
          R"([{"event":"shot","by":"you","cell":[0,0],"result":"hit","ship":"destroyer"}])");
}

TEST_CASE("An illegal salvo is refused whole") {
    Table table(small(R"(, "turn": "alternate", "shots": 2)").c_str());
    table.play({usual_fleet, usual_fleet, R"({"shots": [[3,2],[0,2]]})", R"({"shots": [[2,0],[3,0]]})"});
    for (const char* salvo : {"[[0,0]]", "[[0,0],[1,0],[2,0]]", "[[0,0],[0,0]]", "[[0,0],[0,2]]",
                              "[[0,0],[3,2]]", "[[0,0],[4,0]]", "[[0,0],[0,-1]]"}) {
        CHECK(foul_of(table, std::string("{\"shots\": ") + salvo + "}") == Reason::bad_shot);
    }
    CHECK(table.ask()["board"] == Json{"....", "..--", "o.-#"});
    CHECK(foul_of(table, R"({"shots": [[0,0],[2,2]]})") == Reason::finished);
}

TEST_CASE("A blind salvo tells the damage in an order that hides which shots hit") {
    const std::string salvo = GENERATE("[[3,2],[1,0],[0,0],[2,1]]", "[[2,1],[0,0],[3,2],[1,0]]");
    Table table(small(R"(, "turn": "alternate", "shots": 4, "hit_report": "ship")").c_str());
    table.play({usual_fleet, usual_fleet, "{\"shots\": " + salvo + "}"});
    table.say_game_over();
    CHECK_THAT(
        table.heard[0],
        Has(R"("result":"unknown"},{"event":"damage","by":"you","result":"hit","ship":"destroyer"},)"
            R"({"event":"damage","by":"you","result":"sunk","ship":"destroyer","cells":[[0,0],[1,0]]},)"
            R"({"event":"damage","by":"you","result":"sunk","ship":"submarine","cells":[[3,2]]}])"));
    CHECK(table.referee.waters(1).board().marks() == "##-.--?-..-#");
}

TEST_CASE("Volleys land together, shrink with the fleet, and can draw") {
    Table table(small(R"(, "turn": "simultaneous", "shots": "afloat")").c_str());
    table.play({usual_fleet, usual_fleet, R"({"shots": [[3,2],[0,0]]})"});
    const Json second = table.ask();
    CHECK(second["shots"] == 2);
    CHECK(second["events"].size() == 1);
    table.answer(R"({"shots": [[0,0],[3,2]]})");
    const Json first = table.ask();
    CHECK(first["shots"] == 1);
    CHECK(first["events"][0]["by"] == "you");
    table.answer(R"({"shots": [[1,0]]})");
    CHECK_FALSE(table.referee.outcome());
    table.play({R"({"shots": [[1,0]]})"});
    CHECK(table.referee.outcome() == games::Outcome{std::nullopt, Reason::fleet_sunk, ""});
}

TEST_CASE("A salvo is never larger than the cells left") {
    Table table(small(R"(, "turn": "alternate", "shots": 50)").c_str());
    table.play({usual_fleet, usual_fleet});
    CHECK(table.ask()["shots"] == 12);
}

TEST_CASE("A mine costs a ship and the turn, and the last ship the game") {
    Table table(small(R"(, "mines": 2)").c_str());
    const std::string fleet = R"({"ships": [[[0,0],[1,0]], [[3,2]]], "mines": [[2,0],[0,2]]})";
    table.play({fleet, fleet, R"({"shots": [[2,0]]})"});
    const Json request = table.ask();
    CHECK(request["type"] == "sacrifice");
    CHECK(request["ships"].size() == 2);
    CHECK(foul_of(table, R"({"sacrifice": [2,0]})") == Reason::bad_sacrifice);
    CHECK(foul_of(table, R"({"sacrifice": [9,9]})") == Reason::bad_sacrifice);
    table.answer(R"({"sacrifice": [1,0]})");
    const Json opponents = table.ask();
    CHECK(json_text(opponents["events"].back()) ==
          R"({"event":"sacrifice","by":"opponent","ship":"destroyer","cells":[[0,0],[1,0]]})");
    CHECK(opponents["board"] == Json{"##-.", "---.", "...."});
    CHECK(foul_of(table, R"({"shots": [[0,0]]})") == Reason::bad_shot);
    table.answer(R"({"shots": [[3,0]]})");
    table.play({R"({"shots": [[0,2]]})"});
    CHECK(foul_of(table, R"({"sacrifice": [0,0]})") == Reason::bad_sacrifice);
    table.answer(R"({"sacrifice": [3,2]})");
    CHECK(table.referee.outcome() == games::Outcome{1, Reason::fleet_sunk, ""});
}

TEST_CASE("A bot that resigns before placing has no fleet to show") {
    Table table(small().c_str());
    CHECK(table.referee.turn().clock_factor == 5);
    table.play({R"({"resign": true})"});
    table.say_game_over();
    CHECK(table.heard[1] ==
          "{\"type\":\"game_over\",\"game\":0,\"outcome\":\"win\",\"reason\":\"resigned\",\"events\":[],"
          "\"opponent\":null}\n");
}

TEST_CASE("A damaged record is refused") {
    const Table table(small().c_str());
    CHECK_THROWS_AS(table.game.referee_again({}, "\x01"), DamagedRecord);
    CHECK_THROWS_AS(table.game.referee_again({}, "\x01\x02\x7f"), DamagedRecord);
    CHECK_THROWS_AS(table.game.referee_again({}, "\x01\x02\x03"), Foul);
}
