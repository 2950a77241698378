// Practice: a bot on the entrant's own machine, an upload that is only tried, and the limits of both.
#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

struct Practising {
    explicit Practising(const Words& options = {}) : site(arena, "ladder", options) {
        arena.succeed({"new", "python", "mine"});
    }

    Finished practise(const Words& options) {
        return arena.run(Words{"python3", "mine/practice.py", "--link", site.url + "#token=" + ann} +
                         options);
    }

    Reply send(const std::string& start, const std::string& body, const std::string& token) const {
        return ask(
            site.port,
            head_of(start, bearer(token) + Words{"Content-Length: " + std::to_string(body.size())}) + body);
    }

    Json tried(const std::string& source) const {
        const Reply receipt = send("PUT /api/practice/uploads/bot.py?against=random", source, ann);
        INFO(receipt.body);
        REQUIRE(receipt.status == 202);
        Json run;
        REQUIRE(eventually([&] {
            run = site.get("/api/practice/" + receipt.json()["id"].get<std::string>(), ann).json();
            return run["state"] == "done";
        }));
        return run;
    }

    Arena arena;
    std::string ann = (start_ladder(arena), token_for(arena, "ann"));
    std::string bob = token_for(arena, "bob");
    Served site;
};

TEST_CASE("practice.py plays the starter, keeps its games for their owner alone, and never counts") {
    Practising course;
    REQUIRE(eventually([&] { return course.site.board()["complete"] == true; }));
    const Json before = course.site.board();
    const Finished finished = course.practise({"--against", "Skill:10", "--games", "30", "--json"});
    INFO(finished.err);
    REQUIRE(finished.status == 0);
    const Json result = finished.json();
    CHECK(result["games"] == 30);
    CHECK(result["forfeits"] == 0);
    CHECK(result["score_low"] < result["score"]);

    const std::string link = result["replays"];
    const std::string run = "/api/practice/" + link.substr(link.rfind('/') + 1);
    CHECK(course.site.get(run, course.ann).json()["wins"] == result["wins"]);
    CHECK(course.site.get(run + "/games/29/replay", course.ann).status == 200);
    check_error(course.site.get(run + "/games/30", course.ann), 404, "no game");
    for (const std::string part : {"", "/games/0", "/games/0/input"}) {
        check_error(course.site.get(run + part, course.bob), 404, "no such run");
        CHECK(course.site.get(run + part).status == 401);
    }
    CHECK(course.site.board()["bots"] == before["bots"]);
    course.site.stop();
}

TEST_CASE("practice.py shows the line at fault, the bot's stderr, and what is wrong with a command") {
    Practising course;
    course.arena.write(
        "chatty.py",
        "import sys\nprint('my own note', file=sys.stderr)\n"
        "for line in sys.stdin:\n    print('{}' if 'hello' in line else 'thinking', flush=True)\n");
    const Finished chatty = course.practise({"--games", "2", "--", "python3", "chatty.py"});
    CHECK_THAT(chatty.err, Has("my own note") && Has("The line at fault: thinking"));
    CHECK_THAT(chatty.out, Has("won 0 of 2") && Has("forfeited 2"));

    const Finished crash = course.practise({"--", "python3", "-c", "raise SystemExit(3)"});
    CHECK(crash.status == 2);
    CHECK_THAT(crash.err, Has("exit status 3") && Has("must answer \"hello\""));
    check_refusal(course.practise({"--against", "bob"}), "but not against \"bob\"");
    check_refusal(course.practise({"--link", course.site.url}), "whole private link");
    check_refusal(course.practise({"--", "chatty.py"}), "name what runs it");
    course.site.stop();
}

TEST_CASE("practice.py fails a bot wherever the contest would") {
    Practising course;
    const std::string starter = course.arena.read("mine/bot.py");
    const auto practise_with = [&](const std::string& line) {
        const std::string place = "    for event in message.get";
        std::string source = starter;
        course.arena.write("mine/bot.py", source.insert(source.find(place), "    " + line + "\n"));
        return course.practise({"--games", "2", "--json"});
    };
    course.arena.write("mine/bot.json",
                       "\xEF\xBB\xBF{// mine\r\n\"run\": \"python3 bot.py\", /* \" */ \"env\": {\"A\": "
                       "\"a//b\", \"B\": 1}, \"build\": null}");
    CHECK(practise_with("assert __import__('os').environ['A'] == 'a//b'").json()["forfeits"] == 0);
    CHECK(practise_with("if message['type'] == 'game_over': sys.exit()").json()["forfeits"] == 1);
    const Finished latin = practise_with(
        R"(if message['type'] == 'place': sys.stdout.buffer.write(b'{"ships": "auto", "a": "\xe9"}\n'))");
    CHECK(latin.json()["forfeits"] == 2);
    CHECK_THAT(latin.err, Has(R"("a": "\xe9")"));
    course.site.stop();
}

TEST_CASE("practice.py counts a game's clock down, and warns when it has run out") {
    Arena arena;
    arena.succeed(
        Words{"ladder", "ladder", "easy", "random", "--games", "2", "--move-ms", "0", "--game-ms", "500"} +
        small_rules);
    const std::string ann = token_for(arena, "ann");
    Served site(arena, "ladder");
    arena.succeed({"new", "python", "mine"});
    std::string source = arena.read("minimal.py");
    arena.write("mine/bot.py",
                source.insert(source.find("    print("),
                              "    print('left', message.get('time_left_ms'), file=sys.stderr)\n"
                              "    __import__('time').sleep(0.6 if message['type'] == 'place' else 0)\n"));
    const Finished slow = arena.run(
        {"python3", "mine/practice.py", "--link", site.url + "#token=" + ann, "--games", "2", "--json"});
    CHECK_THAT(slow.err, Has("used up its time for a whole game") && Has("left 0\n"));
    CHECK(std::ranges::count(lines_of(slow.err), "left 500") == 2);
    CHECK(slow.json()["slow_replies"] > 0);
    site.stop();
}

TEST_CASE("Each entrant has their own allowance, and gets back the games of a run that is stopped") {
    Practising course({"--practice-per-hour", "50"});
    const Served& site = course.site;
    const auto games_left = [&] { return site.get("/api/practice", course.ann).json()["games_left"]; };
    check_error(site.post("/api/practice?games=51", course.ann), 400, "50");
    const std::string run =
        "/api/practice/" + site.post("/api/practice?games=50", course.ann).json()["id"].get<std::string>();
    CHECK(games_left() == 0);

    const Reply hello = course.send("POST " + run + "/steps/0", "", course.ann);
    CHECK_THAT(hello.body, Has("\"hello\""));
    const Reply next = course.send("POST " + run + "/steps/1", "{}", course.ann);
    CHECK_THAT(next.body, Has("\"place\""));
    CHECK(course.send("POST " + run + "/steps/1", "{}", course.ann).body == next.body);
    check_error(course.send("POST " + run + "/steps/1", R"({"board": false})", course.ann), 409,
                "another window");
    CHECK(course.send("POST " + run + "/steps/2", "{}", course.bob).status == 410);

    site.post(run + "/stop", course.ann);
    CHECK(games_left() == 49);
    CHECK(course.practise({"--games", "40"}).status == 0);
    check_refusal(course.practise({"--games", "10"}), "the limit is 50 practice games an hour");
    CHECK(site.post("/api/practice?games=50", course.bob).status == 202);
    course.site.stop();
}

TEST_CASE("An upload that is tried shows its stderr and its input, and is not submitted") {
    Practising course;
    const std::string source =
        "import sys\nprint('a <b>note</b>', file=sys.stderr)\n" + course.arena.read("minimal.py");
    const Json run = course.tried(source);
    CHECK(run["games"] == 40);
    CHECK(run["problems"].empty());
    CHECK_THAT(run["stderr"].get<std::string>(), Has("a <b>note</b>"));
    const auto input_of = [&](const Json& of) {
        return course.site.get("/api/practice/" + of["id"].get<std::string>() + "/games/0/input", course.ann)
            .body;
    };
    CHECK(course.arena.run({"python3", "minimal.py"}, input_of(run)).out.find("shots") != std::string::npos);

    const Json broken = course.tried("import no_such_module\n");
    CHECK_THAT(broken["problems"].dump(), Has("no_such_module"));
    CHECK(lines_of(input_of(broken)).front() != lines_of(input_of(run)).front());
    CHECK(course.site.get("/api/submissions", course.ann).body.find("bot.py") == std::string::npos);
    CHECK(course.site.games_of("ann") == 0);
    CHECK_THAT(course.arena.succeed({"bots"}).out, !Has("ann"));
    course.site.stop();
}

TEST_CASE("A rejected upload names its line, and gives its owner alone the input that repeats it") {
    Practising course;
    const Served& site = course.site;
    const std::string source =
        course.arena.read("minimal.py") + "    assert 'shots' not in reply, 'planted'\n";
    const Json upload = site.verdict(site.put("bot.py", source, course.ann), course.ann);
    CHECK(upload["faults"][0]["line"] == 17);
    CHECK_THAT(upload["problems"].dump(), !Has("--"));
    course.arena.write("bot.py", source);
    CHECK_THAT(
        course.arena.run({"python3", "bot.py"}, site.get("/api/submissions/1/input", course.ann).body).err,
        Has("planted"));
    CHECK(site.get("/api/submissions/1/input", course.bob).status == 404);
    course.site.stop();
}

TEST_CASE("With practice off, the site still teaches the game") {
    Practising course({"--practice-per-hour", "0"});
    check_refusal(course.practise({}), "turned practice off");
    check_error(course.site.post("/api/play", course.ann), 403, "turned practice off");
    const Reply contest = course.site.get("/api/contest", course.ann);
    CHECK_THAT(contest.body, Has("destroyer") && !Has("open sesame"));
    CHECK_THAT(course.site.get("/api/manual/reference/protocol", course.ann).body, Has("Placing ships"));
    course.site.stop();
}

}  // namespace
}  // namespace seabattle::test
