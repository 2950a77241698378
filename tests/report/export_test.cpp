#include "tests/report/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

using report::ExportFormat;

TEST_CASE("games are exported in each format, whole or narrowed") {
    MadeUp tournament(plan_for({"ann", "bob", "cy"}, 3));
    tournament.add({0, 1}, "wtd", "late, again");
    tournament.add({2, 1}, "cwl");

    const auto ids = [&](const model::GameFilter& filter) {
        std::vector<int> found;
        for (const std::string& line : lines_of(tournament.exported(ExportFormat::jsonl, filter))) {
            found.push_back(Json::parse(line)["id"]);
        }
        return found;
    };
    CHECK(ids({}) == std::vector{0, 1, 2, 3, 4, 5});
    CHECK(ids({.bot = 2}) == std::vector{3, 4, 5});
    CHECK(ids({.forfeits = true}) == std::vector{1, 3});
    CHECK(ids({.bot = 1, .forfeits = true}) == std::vector{3});

    CHECK(lines_of(tournament.exported(ExportFormat::jsonl))[1] ==
          R"({"id":1,"match":0,"game":1,"bots":["ann","bob"],"first":1,"winner":1,"reason":"timeout",)"
          R"("detail":"late, again","line":"late, again","stderr":"","fleets":[null,null],"moves":[],)"
          R"("timing":{}})");
    CHECK(tournament.exported(ExportFormat::csv, {.bot = 0}) ==
          "id,match,game,bot0,bot1,first,winner,reason,detail\n"
          "0,0,0,ann,bob,0,0,resigned,\n"
          "1,0,1,ann,bob,1,1,timeout,\"late, again\"\n"
          "2,0,2,ann,bob,0,,finished,\n");

    const std::string pgn = tournament.exported(ExportFormat::pgn);
    CHECK_THAT(pgn, Has("[Round \"1\"]\n[White \"bob\"]\n[Black \"ann\"]\n[Result \"1-0\"]\n[Reason "
                        "\"timeout\"]\n\n1-0\n\n"));
    CHECK_THAT(pgn, Has("[Round \"2\"]\n[White \"ann\"]\n[Black \"bob\"]\n[Result \"1/2-1/2\"]"));
    CHECK_THAT(pgn, Has("[Round \"4\"]\n[White \"bob\"]\n[Black \"cy\"]\n[Result \"0-1\"]"));
}

}  // namespace
}  // namespace seabattle::test
