#include "tests/fuzz/targets.hpp"

#include <sstream>

#include "arena/games/catalogue.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::test {
namespace {

void promise(bool kept, const std::string& what) {
    if (!kept) {
        throw std::logic_error("broken promise: " + printable(what));
    }
}

void check_sentence(const std::exception& error) {
    const std::string text = error.what();
    promise(!text.empty() && text.size() < 4000 && printable(text) == text, "short and printable: " + text);
}

Json legal_reply(const Json& request) {
    const std::string type = request.at("type");
    if (type == "shoot") {
        const std::vector<std::string> board = request.at("board");
        Cells shots;
        for (int y = 0; y < std::ssize(board); ++y) {
            for (int x = 0; x < std::ssize(board[y]); ++x) {
                if (board[y][x] == '.' || board[y][x] == '-') {
                    shots.push_back({x, y});
                }
            }
        }
        shots.resize(request.at("shots"));
        return {{"shots", shots}};
    }
    if (type == "sacrifice") {
        return {{"sacrifice", request.at("ships").at(0).at("cells").at(0)}};
    }
    if (type == "aim") {
        return {{"targets", std::vector<int>(request.at("units").size(), request.at("enemies").at(0))}};
    }
    return type == "bet" ? Json{{"number", 6}, {"stake", 1}} : Json{{"ships", "auto"}};
}

/// One game of any kind, under replies of any kind.
class Trial {
public:
    explicit Trial(const games::Game& game)
        : game_(game), referee_(game.start({.seed = Random(1).next_seed()})) {}

    void play_legally(int moves) {
        for (; moves > 0 && !referee_->outcome(); --moves) {
            std::string request;
            referee_->write_request({}, request);
            reply_.parse(legal_reply(Json::parse(request)).dump());
            referee_->take_reply(reply_);
        }
    }

    void offer(const std::string& line) {
        const std::string before = referee_->record();
        try {
            reply_.parse(line);
            if (!referee_->outcome()) {
                referee_->take_reply(reply_);
            }
        } catch (const Foul& foul) {
            check_sentence(foul);
            promise(is_forfeit(foul.reason()) && referee_->record() == before, "a foul changes nothing");
        }
    }

    void check_record() {
        if (!referee_->outcome()) {
            referee_->forfeit(referee_->turn().seat, Foul(Reason::crash, "ended"));
        }
        std::string last;
        referee_->write_game_over(0, last);
        promise(Json::accept(last), "game_over is JSON");
        const games::GameRecord record{0, *referee_->outcome(), referee_->record(), ""};
        promise(game_.referee_again(referee_->setup(), record.moves)->record() == record.moves,
                "a record repeats");
        promise(game_.export_fields(record).contains("moves"), "a record can be exported");
    }

private:
    const games::Game& game_;
    std::unique_ptr<games::Referee> referee_;
    Reply reply_;
};

}  // namespace

void fuzz_reply(std::string_view input) {
    static std::map<std::string, games::GamePointer> loaded;
    std::istringstream lines{std::string(input)};
    std::string line;
    std::getline(lines, line);
    if (!loaded.contains(line)) {
        games::GamePointer game = games::find_game(line);
        if (!game) {
            return;
        }
        loaded[line] = std::move(game);
    }
    Trial trial(*loaded[line]);
    while (std::getline(lines, line)) {
        if (line.empty()) {
            trial.play_legally(3);
        } else {
            trial.offer(line);
        }
    }
    trial.check_record();
}

void fuzz_rules(std::string_view input) {
    games::GamePointer game;
    try {
        game = games::load_game(parse_json(text_of_file(input, "rules.json"), "rules.json"), "rules.json",
                                "rules");
    } catch (const InputError& error) {
        check_sentence(error);
        promise(std::string_view(error.what()).starts_with("rules.json"), "an error names the file");
        return;
    }
    const Json written = Json::parse(game->rules_json().dump());
    promise(games::load_game(written, "again", "again")->rules_json() == written,
            "rules survive being written");
    promise(!game->describe().empty() && game->hello_rules().at("name") == game->name(),
            "rules can be shown");
    Trial trial(*game);
    trial.play_legally(6);
    trial.check_record();
}

}  // namespace seabattle::test
