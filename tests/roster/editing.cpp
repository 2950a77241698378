// Mending the roster, and what a ladder makes of that.
#include "tests/roster/course.hpp"

using namespace seabattle;
using namespace seabattle::test;

TEST_CASE("Versions keep their files and their games when entries are renamed, joined and parted") {
    Course room;
    const std::string second = room.bot();
    room.put("class", {{"ann.py", room.bot()}, {"bob.py", room.bot()}});
    room.check_taken("class", {"ann", "bob"});
    const auto ladder = [&] {
        return room
            .succeed({"ladder", "ladder", "easy", "--rules", "small.json", "--games", "40", "--precision",
                      "1", "--json"})
            .json();
    };
    const Json first = ladder();
    room.succeed({"roster", "rename", "ann", "Ann Lee"});
    const Json renamed = ladder();
    CHECK(renamed["games"] == first["games"]);
    CHECK(bot_named(renamed, "Ann-Lee")["wins"] == bot_named(first, "ann")["wins"]);
    CHECK(room.submit({room.write("ann.py", second), "--json"}).json()["name"] == "Ann-Lee");
    const Json two_versions = ladder();

    room.succeed({"roster", "part", "Ann-Lee@2", "Cy Moss"});
    const Json parted = ladder();
    CHECK(parted["games"] == two_versions["games"]);
    CHECK(parted["bots"].size() == 4);
    CHECK(bot_named(parted, "Cy-Moss")["wins"] == bot_named(two_versions, "Ann-Lee")["wins"]);
    CHECK(room.stored("Cy-Moss", "ann.py") == second);

    room.succeed({"roster", "join", "bob", "Cy-Moss"});
    const Json joined = ladder();
    CHECK(joined["games"] == parted["games"]);
    CHECK(joined["bots"].size() == 3);
    CHECK(bot_named(joined, "bob")["version"] == 2);
    CHECK(room.stored("bob", "ann.py") == second);
    room.succeed({"verify", "ladder"});

    room.succeed({"roster", "part", "bob", "Cy Moss"});
    CHECK(room.entries() == Words{"Ann-Lee|Ann Lee|||1", "bob|bob|||1", "Cy-Moss|Cy Moss|||1"});
    CHECK(room.stored("Cy-Moss", "ann.py") == second);

    // A withdrawal stays with its person.
    ladder();
    room.succeed({"withdraw", "ladder", "Cy-Moss"});
    for (const char* verb : {"join", "part"}) {
        room.succeed({"roster", verb, "bob", "Cy-Moss"});
        CHECK(bot_named(ladder(), "bob")["version"] == 1);
    }
    room.submit({room.write("Cy-Moss.py", room.bot())});
    CHECK(ladder()["bots"].size() == 3);
    CHECK(ladder()["games"] == parted["games"]);
}

TEST_CASE("People are added and removed by hand, and a slip changes nothing") {
    Course room;
    room.succeed({"roster", "add", "Sam Reed", "--id", "4001"});
    CHECK_THAT(room.succeed({"roster", "add", "Sam Reed", "--id", "4002", "--email", "s@example.edu"}).out,
               Has("Sam-Reed-4002 is new"));
    room.submit({"minimal.py", "--name", "4001"});
    const Words before = room.entries();
    CHECK(before == Words{"Sam-Reed|Sam Reed|4001||1", "Sam-Reed-4002|Sam Reed|4002|s@example.edu|0"});
    for (const auto& [words, cause] :
         std::map<Words, std::string>{{{"remove", "4001"}, "has a bot"},
                                      {{"rename", "4002", "Sam-Reed"}, "another bot's name"},
                                      {{"join", "4001", "Sam-Reed"}, "already"},
                                      {{"join", "4001", "Sam-Ree"}, "did you mean"},
                                      {{"part", "Sam-Reed@7", "4002"}, "has no version 7"},
                                      {{"add", "Cy", "--id", "4001"}, "has that id"},
                                      {{"add", "Cy", "Moss"}, "in quotes"},
                                      {{"add", "Cy", "--email", "cy"}, "must be an address"},
                                      {{"inport", "x"}, "did you mean \"import\""}}) {
        check_refusal(room.seabattle(Words{"roster"} + words), cause);
    }
    CHECK(room.entries() == before);
    room.succeed({"roster", "remove", "s@example.edu"});
    CHECK(room.entries() == Words{before.front()});
}
