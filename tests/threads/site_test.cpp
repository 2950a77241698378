// The site's threads all at once: viewers, uploads, checks, reviews, the ladder, and the one that follows it.
#include <future>

#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("Viewers and uploads share a ladder that is playing") {
    Arena arena;
    start_ladder(arena);
    const std::string organiser = token_for(arena, "--organiser");
    const Words tokens{token_for(arena, "ann"), token_for(arena, "bob"), token_for(arena, "cat")};
    const std::string bot = arena.read("minimal.py");
    Served site(arena, "ladder", {"--jobs", "8"});
    std::vector<std::future<int>> visitors;
    for (const std::string& token : tokens) {
        visitors.push_back(std::async(std::launch::async, [&] {
            int failures = site.put("bot.py", bot, token).status == 202 ? 0 : 1;
            for (int round = 0; round < 20; ++round) {
                for (const std::string path :
                     {"page", "leaderboard", "games", "games/3", "games/3/review", "submissions"}) {
                    failures += site.get("/api/" + path, organiser).status / 100 == 2 ? 0 : 1;
                }
                failures += site.get("/api/page", token).status == 200 ? 0 : 1;
            }
            return failures;
        }));
    }
    for (std::future<int>& visitor : visitors) {
        CHECK(visitor.get() == 0);
    }
    for (const char* name : {"ann", "bob", "cat"}) {
        site.await_rank(name);
    }
    site.stop();
    arena.succeed({"verify", "ladder"});
}

}  // namespace
}  // namespace seabattle::test
