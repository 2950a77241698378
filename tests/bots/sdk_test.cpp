#include "bots/levels/levels.hpp"
#include "bots/sdk/bot.hpp"
#include "protocol/json.hpp"
#include "protocol/rules_json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

std::string hello_line(std::string_view preset) {
    return json_text({{"type", "hello"},
                      {"protocol", 1},
                      {"seed", 7},
                      {"games", 2},
                      {"move_ms", 1000},
                      {"rules", rules_to_hello(*find_preset(preset))}});
}

const std::string new_game_line = R"({"type":"new_game","game":0,"first":true})";

struct Notes {
    std::string enemy_row;
    std::size_t events = 0;
    std::optional<sdk::GameResult> result;
    std::optional<Fleet> enemy_fleet;
};

class NotingBot : public sdk::Bot {
public:
    explicit NotingBot(Notes& notes) : notes_(notes) {}

    void hear(const sdk::GameView& /*game*/, std::span<const Event> events) override {
        notes_.events += events.size();
    }

    void shoot(const sdk::GameView& game, int /*count*/, Cells& shots) override {
        notes_.enemy_row = game.enemy_water.row(0);
        if (game.time_left_ms != 0) {
            shots.push_back({9, 8});
        }
    }

    void end_game(const sdk::GameView& /*game*/, sdk::GameResult result, const Fleet* fleet) override {
        notes_.result = result;
        notes_.enemy_fleet = fleet == nullptr ? std::nullopt : std::optional(*fleet);
    }

private:
    Notes& notes_;
};

}  // namespace

TEST_CASE("the SDK keeps lanes apart, and a hello starts one afresh") {
    Notes notes;
    const auto responder = sdk::lanes_responder(
        [&] {
            return sdk::battleship_responder(
                [&](const sdk::Match&) { return std::make_unique<NotingBot>(notes); });
        },
        {2});
    sdk::Conversation talk(*responder);
    const auto replies_in = [&](int lane, const std::vector<std::string>& lines) {
        Json messages = Json::array();
        for (const std::string& line : lines) {
            messages.emplace_back(Json::parse(line))["lane"] = lane;
        }
        return Json::parse(talk.answer(json_text({{"type", "batch"}, {"messages", messages}}))).at("replies");
    };
    const std::string shoot = R"({"type":"shoot","game":0,"shots":1,"events":[]})";
    CHECK(talk.answer(hello_line("classic")) == "{\"lanes\":2,\"board\":false}\n");
    CHECK(replies_in(0, {new_game_line}) == Json::array());
    CHECK(replies_in(1, {hello_line("classic")}) == Json::parse(R"([{"board":false}])"));
    replies_in(
        1,
        {new_game_line,
         R"({"type":"shoot","game":0,"shots":1,"events":[{"event":"shot","by":"you","cell":[0,0],"result":"hit"}]})"});
    CHECK(notes.enemy_row == "x.........");
    CHECK(replies_in(0, {shoot}) == Json::parse(R"([{"shots":[[9,8]]}])"));
    CHECK(notes.enemy_row == "..........");
    replies_in(1, {hello_line("classic")});
    CHECK_THROWS_WITH(replies_in(1, {shoot}), "a message about a game came before new_game");
}

TEST_CASE("the SDK keeps the board, and ignores what it does not know") {
    Notes notes;
    const auto responder =
        sdk::battleship_responder([&](const sdk::Match&) { return std::make_unique<NotingBot>(notes); });
    sdk::Conversation talk(*responder);
    CHECK(talk.answer(hello_line("classic")) == "{\"board\":false}\n");
    CHECK(talk.answer(new_game_line).empty());
    CHECK(talk.answer(R"({"type":"weather","events":3})").empty());
    CHECK(talk.answer("\r").empty());
    CHECK(talk.answer(R"({"type":"place","game":0})") == "{\"ships\":\"auto\"}\n");
    CHECK(talk.answer(R"({"type":"shoot","game":0,"shots":1,"tide":1,"events":[{"event":"fog"},
        {"event":"shot","by":"opponent","cell":[5,0],"result":"miss"},
        {"event":"shot","by":"you","cell":[1,0],"result":"sunk","ship":"submarine","cells":[[1,0]]}]})") ==
          "{\"shots\":[[9,8]]}\n");
    CHECK(notes.enemy_row == "-#-.......");
    CHECK(notes.events == 2);
    CHECK(talk.answer(R"({"type":"shoot","shots":1,"events":[],"time_left_ms":0})") == "{\"resign\":true}\n");
    CHECK(talk.answer(R"({"type":"game_over","outcome":"loss","events":[],"opponent":null})").empty());
    CHECK(notes.result == sdk::GameResult::loss);
    CHECK_FALSE(notes.enemy_fleet);
    CHECK_THROWS_WITH(talk.answer(R"({"type":"shoot"})"), Has("\"shots\" is missing"));
}

TEST_CASE("after a mine, hard gives up a ship that is found, or else the largest") {
    const auto responder = bots::level_responder(bots::level_named("hard"));
    sdk::Conversation talk(*responder);
    talk.answer(hello_line("mines"));
    talk.answer(new_game_line);
    const std::string request = R"({"type":"sacrifice","ships":[{"name":"submarine","cells":[[0,0]]},
        {"name":"cruiser","cells":[[0,2],[1,2],[2,2]]},{"name":"destroyer","cells":[[0,4],[1,4]]}],"events":)";
    CHECK(talk.answer(request + "[]}") == "{\"sacrifice\":[0,2]}\n");
    CHECK(talk.answer(request + R"([{"event":"shot","by":"opponent","cell":[1,4],"result":"hit"}]})") ==
          "{\"sacrifice\":[0,4]}\n");
}

TEST_CASE("seabattle-bot takes several messages in one write, and a long one") {
    const std::string long_line = R"({"type":"padding","text":")" + std::string(20'000, 'x') + "\"}\n";
    const Finished finished = Workspace().run(
        {program_path("seabattle-bot"), "--shooter=HARD", "--placer", "uniform"},
        hello_line("classic") + "\n" + long_line + new_game_line + "\r\n" + R"({"type":"place","game":0})");
    CHECK(finished.status == 0);
    REQUIRE(lines_of(finished.out).size() == 2);
    CHECK(Json::parse(lines_of(finished.out)[1])["ships"].size() == 10);
}

TEST_CASE("seabattle-bot refuses bad usage with one line") {
    const auto [words, message] = GENERATE(table<Words, std::string>({
        {Words{}, "name a level"},
        {Words{"hrad"}, "did you mean \"hard\""},
        {Words{"hard", "easy"}, "only one level"},
        {Words{"hard", "--shooter"}, "needs a name"},
        {Words{"hard", "--placer", "x"}, "unknown placer"},
        {Words{"--shoter", "hunt"}, "did you mean \"--shooter\""},
    }));
    Words command = words;
    command.insert(command.begin(), program_path("seabattle-bot"));
    const Finished finished = Workspace().run(command);
    CHECK(finished.status == 2);
    CHECK(lines_of(finished.err).size() == 1);
    CHECK_THAT(finished.err, Has(message));
}

TEST_CASE("the SDK reads any number of long messages") {
    wire::MessageParser parser;
    const std::string text(100'000, 'x');
    for (int message = 0; message < 100; ++message) {
        REQUIRE(parser.parse(R"({"text": ")" + text + R"("})")["text"].text() == text);
    }
}

}  // namespace seabattle::test
