// Making, replacing and revoking links, and the files that a site keeps.
#include <regex>

#include "arena/support/hash.hpp"
#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("A token is stored as its hash, and works until it is replaced or revoked") {
    Arena arena;
    start_ladder(arena);
    Served site(arena, "ladder");
    const Words class_list{"\uFEFFAnn O'Neil\r", " \r", "Zoe\u0308", ""};
    const Json invites = arena.succeed(Words{"invite", "ladder", "--json"} + class_list).json()["invites"];
    REQUIRE(names_in(invites) == Words{"Ann-O-Neil", "Zoë"});
    const std::string token = invites[0]["token"];
    CHECK(std::regex_match(token, std::regex("[0-9a-f]{32}")));
    CHECK(invites[0]["link"] == site.url + "/#token=" + token);
    CHECK_THAT(arena.read("ladder/site/invites.json"), Has(hash_text(token)) && !Has(token));
    CHECK(fs::status(arena.path("ladder/site")).permissions() == fs::perms::owner_all);
    CHECK(site.get("/api/page", token).json()["name"] == "Ann-O-Neil");
    CHECK(site.get("/api/page", hash_text(token)).status == 401);

    const Finished renewed =
        arena.succeed({"invite", "ladder", "Ann-O-Neil", "--url", "HTTPS://Example.org:443/Class/"});
    CHECK_THAT(renewed.err, Has("the earlier link of Ann-O-Neil no longer works"));
    REQUIRE(renewed.out.starts_with("Ann-O-Neil\thttps://example.org/Class/#token="));
    const std::string next = renewed.out.substr(renewed.out.find('=') + 1, 32);
    CHECK(site.get("/api/page", token).status == 401);

    check_refusal(arena.seabattle({"invite", "ladder", "--revoke", "Ann-O-Neil", "zoë"}),
                  "did you mean \"Zoë\"");
    CHECK(site.get("/api/page", next).status == 200);
    arena.succeed({"invite", "ladder", "--revoke", "Ann O'Neil"});
    CHECK(site.get("/api/page", next).status == 401);
    CHECK(names_in(arena.succeed({"invite", "ladder", "--json"}).json()["invited"]) == Words{"Zoë"});
    site.stop();
    CHECK_THAT(site.running.so_far().err, !Has(token) && !Has(next));
}

TEST_CASE("invite explains what it cannot do, and then invites nobody") {
    Arena arena;
    start_ladder(arena, {"mine=seabattle-bot hard"});
    arena.succeed(Words{"run", "easy", "random", "--games", "2", "--out", "out"} + small_rules);
    check_refusal(arena.seabattle({"invite", "out", "ann"}), "out is no ladder");
    check_refusal(arena.seabattle({"invite", "ladder", "ann", "easy"}), "a built-in level has it");
    check_refusal(arena.seabattle({"invite", "ladder", "ann", "mine"}), "one of your own bots");
    check_refusal(arena.seabattle({"invite", "ladder", "ann", "<b>"}), "cannot be a bot's name");
    check_refusal(arena.seabattle({"invite", "ladder", "Li Wei", "Li-Wei"}),
                  "two of the names come to \"Li-Wei\"");
    check_refusal(arena.seabattle({"invite", "ladder", ""}), "only blanks");
    check_refusal(arena.seabattle({"invite", "ladder", "--revoke"}), "needs a NAME");
    CHECK(arena.succeed({"invite", "ladder"}).out == "Nobody is invited.\n");
}

TEST_CASE("A site's files of format 1 open whole, and newer or damaged ones are refused") {
    Arena arena;
    start_ladder(arena);
    fs::copy(source_path("tests/fixtures/format-1/site"), arena.path("ladder/site"),
             fs::copy_options::recursive);
    const std::string ann = "00112233445566778899aabbccddeeff";
    Served site(arena, "ladder");
    Json stored = Json::parse(arena.read("ladder/site/uploads/1/upload.json"));
    stored.erase("format");
    stored.erase("twins");
    stored["faults"] = Json::array();
    CHECK(site.get("/api/submissions/1", ann).json() == stored);
    CHECK(site.get("/api/page", "ffeeddccbbaa99887766554433221100").json()["role"] == "organiser");
    CHECK(site.get("/api/submissions", ann).json()["deadline"] == "2999-02-07T18:00:00Z");
    CHECK(site.get("/api/submissions", ann).json()["quota_mb"] == 64);
    site.await_rank("ann");
    CHECK(site.put("bot.py", "x", ann).json()["id"] == 3);
    site.stop();

    for (const std::string file :
         {"ladder/site/invites.json", "ladder/site/terms.json", "ladder/site/uploads/1/upload.json"}) {
        const std::string whole = arena.read(file);
        for (const auto& [content, message] :
             {std::pair(R"({"format": 2})", "newer version"), {R"({"format": 1})", "is damaged"}}) {
            arena.write(file, content);
            check_refusal(arena.seabattle({"serve", "ladder", "--listen", "0"}), message);
            CHECK(arena.read(file) == content);
        }
        arena.write(file, whole);
    }
}

}  // namespace
}  // namespace seabattle::test
