#include "protocol/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {

// Unoptimised and sanitized, these two would take minutes.
TEST_CASE("analyze says when it has sampled", "[unsanitized]") {
    const Json result =
        Workspace().succeed({"analyze", "-", "--json"}, R"({"rules": {"width": 26, "height": 26}})").json();
    CHECK(result["exact"] == false);
    CHECK(result["samples"] > 1000);
    CHECK(result["fleets"].get<std::string>().find_first_not_of("0123456789") == std::string::npos);
}

TEST_CASE("analyze counts the published fleets of the empty boards", "[unsanitized]") {
    Workspace space;
    const Json classic = space.succeed({"analyze", "--json"}).json();
    CHECK(classic["exact"] == true);
    CHECK(classic["fleets"] == "1855545978831780");
    CHECK(classic["probability"][0][2].get<double>() == Approx(0.2564).margin(5e-5));
    CHECK(classic["probability"][1][1].get<double>() == Approx(0.1477).margin(5e-5));
    CHECK(classic["best"] == Json({2, 0}));

    const Json american = space.succeed({"analyze", "--rules", "american", "--json"}).json();
    CHECK(american["fleets"] == "30093975536");
    CHECK(american["probability"][0][0].get<double>() == Approx(0.0800).margin(5e-5));
    CHECK(american["probability"][4][4].get<double>() == Approx(0.2136).margin(5e-5));

    Json apart = space.succeed({"rules", "american", "--json"}).json();
    apart["touching"] = "none";
    CHECK(space.succeed({"analyze", "-", "--json"}, Json{{"rules", apart}}.dump()).json()["fleets"] ==
          "3851502784");
}

TEST_CASE("analyze matches every reference position") {
    Workspace space;
    const std::vector<std::string> lines = lines_of(read_file(source_path("tests/analyze/positions.jsonl")));
    REQUIRE(lines.size() == 24);
    for (const std::string& line : lines) {
        const Json position = Json::parse(line);
        const Json result = space.succeed({"analyze", "-", "--json"}, line).json();
        CHECK(result["exact"] == true);
        REQUIRE(result["fleets"] == position["fleets"]);
        Json expected = position["covering"];
        for (Json& row : expected) {
            for (Json& cell : row) {
                cell = std::stod(cell.get<std::string>()) / std::stod(position["fleets"].get<std::string>());
            }
        }
        CHECK(result["probability"] == expected);
    }
}

TEST_CASE("analyze draws a heat map with the best shot") {
    const std::string position =
        R"({"rules": {"width": 4, "height": 1, "fleet": [{"name": "boat", "length": 2}]},
        "shots": [{"cell": "a1", "result": "HIT"}]})";
    const std::string text = Workspace().succeed({"analyze", "-"}, position).out;
    CHECK_THAT(text, Has(" 1   x 100   -   -\n"));
    CHECK_THAT(text, Has("Exactly 1 fleet fits."));
    CHECK_THAT(text, Has("Best shot: B1 (100.0%)"));
}

TEST_CASE("analyze tells blind salvos apart") {
    const std::string position =
        R"({"rules": {"width": 4, "height": 1, "turn": "alternate", "shots": "afloat",
        "hit_report": "ship", "fleet": [{"name": "boat", "length": 2}]}, "shots": [
        {"cell": "A1", "result": "unknown"}, {"event": "end-of-salvo"},
        {"cell": "D1", "result": "unknown"}, {"event": "damage", "ship": "boat", "result": "hit"}]})";
    CHECK(Workspace().succeed({"analyze", "-", "--json"}, position).json()["probability"] ==
          Json::parse("[[0,0,1,1]]"));
}

TEST_CASE("analyze refuses a wrong position, and says why") {
    const auto [position, message] = GENERATE(table<std::string, std::string>({
        {R"({"shots": [{"cell": "A1", "result": "hit"}, {"cell": "B1", "result": "miss"},
             {"cell": "A2", "result": "miss"}, {"cell": "J9", "result": "miss"}]})",
         "shot 3 (A2 miss) makes it impossible"},
        {R"({"shots": [{"cell": "C3", "result": "hit"}, {"cell": "D4", "result": "hit"}]})",
         "shot 2 (D4 hit)"},
        {R"({"shots": [{"cell": "C3", "result": "sunk", "ship": "cruiser"}]})", "shot 1 (C3 sunk cruiser)"},
        {R"({"shots": [{"cell": "C3", "result": "miss"}, {"cell": [2, 2], "result": "miss"}]})",
         "C3 was already"},
        {R"({"shots": [{"cell": [10, 0], "result": "miss"}]})", "must be on the board"},
        {R"({"shots": [{"cell": [1.5, 0], "result": "miss"}]})", "must be on the board"},
        {R"({"shots": [{"cell": [1, 0], "result": "sunk"}]})", R"("ship" is missing)"},
        {R"({"shots": [{"cell": [1, 0], "result": "mine"}]})", R"(shot 1: "result")"},
        {R"({"shots": [{"cell": [1, 0]}]})", R"("result" is missing)"},
        {R"({"shots": [3]})", "shot 1"},
        {R"({"shot": []})", "shots"},
        {R"({"rules": "clasic"})", "classic"},
        {R"({"rules": "dice"})", "Battleship"},
        {R"({"format": 2})", "format"},
    }));
    const Finished finished = Workspace().seabattle({"analyze", "-"}, position);
    CHECK(finished.status == 2);
    CHECK(finished.out.empty());
    CHECK_THAT(finished.err, Has(message));
}

}  // namespace seabattle::test
