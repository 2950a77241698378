#include <regex>

#include "tests/contests/contest.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("The public page has standings alone, and feedback has one bot's own") {
    Arena arena;
    for (const std::string name : {"ann", "bob"}) {
        arena.write(
            name + "_secret.py",
            "import sys\nprint('<b>" + name + " mutters', file=sys.stderr)\n" +
                std::regex_replace(arena.read("minimal.py"), std::regex("\"auto\""), "'" + name + " fleet'"));
    }
    arena.write("broken.py", "import no_such_module\n");
    arena.succeed(Words{"run", "ann=python3 ann_secret.py", "bob=python3 bob_secret.py",
                        "<i>=seabattle-bot easy", "random", "broken.py", "--skip-broken", "--games", "2",
                        "--seed", "open sesame", "--out", "out"} +
                  small_rules);
    const auto page = [&](const Words& options) {
        arena.succeed(Words{"report", "out", "--out", "pages/page.html"} + options);
        const std::string html = arena.read("pages/page.html");
        CHECK_THAT(html,
                   !Has("open sesame") && !Has("<script") && !Has("<i>") && !Has("<b>") && !Has("_secret"));
        CHECK(std::regex_search(html, std::regex(R"(<time>\d{4}-\d\d-\d\d</time>)")));
        return html;
    };
    CHECK_THAT(page({"--public", "--title", "Week <3"}), Has("<h1>Week &lt;3</h1>") && Has("&lt;i&gt;") &&
                                                             Has("bob") && !Has("mutters") && !Has("fleet") &&
                                                             !Has("broken"));
    CHECK_THAT(page({"--for", "ann"}), Has("&lt;b&gt;ann mutters") && Has("ann fleet") &&
                                           !Has("bob mutters") && !Has("bob fleet") && !Has("broken"));
    CHECK_THAT(page({"--for", "broken"}), Has("no_such_module") && !Has("ann mutters"));
    CHECK(arena.seabattle({"submit", "broken.py", "--name", "late"}).status == 1);
    CHECK_THAT(page({"--for", "late"}), Has("late did not play") && Has("no_such_module"));

    check_refusal(arena.seabattle({"report", "out", "--public"}), "--out is needed");
    check_refusal(arena.seabattle({"report", "out", "--out", "page.html"}), "goes with --public or --for");
    check_refusal(arena.seabattle({"report", "out", "--for", "anne", "--out", "page.html"}),
                  "did you mean \"ann\"");
    check_refusal(arena.seabattle({"report", "out", "--public", "--out", "out/tournament.db"}),
                  "must name a file for the page");
}

}  // namespace
}  // namespace seabattle::test
