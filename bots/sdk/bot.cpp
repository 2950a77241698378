#include "bots/sdk/bot.hpp"

#include "bots/sdk/hello.hpp"
#include "protocol/messages.hpp"

namespace seabattle::sdk {
namespace {

class BattleshipResponder : public Responder {
public:
    explicit BattleshipResponder(BotFactory make_bot) : make_bot_(std::move(make_bot)) {}

    void respond(std::string_view type, const Value& message, std::string& reply) override {
        if (type == "shoot") {
            shoot(message, reply);
        } else if (type == "hello") {
            hello(message, reply);
        } else if (type == "new_game") {
            new_game(message);
        } else if (type == "place") {
            place(message, reply);
        } else if (type == "sacrifice") {
            sacrifice(message, reply);
        } else if (type == "game_over") {
            game_over(message);
        }
    }

private:
    void hello(const Value& message, std::string& reply) {
        bot_.reset();
        game_.reset();
        match_ = read_match(message);
        bot_ = make_bot_(match_);
        reply += R"({"board":false})";
    }

    void new_game(const Value& message) {
        if (!bot_) {
            throw std::runtime_error("new_game came before an accepted hello");
        }
        game_.emplace(match_.rules);
        game_->number = static_cast<int>(message["game"].integer());
        game_->moves_first = message["first"].flag();
        bot_->start_game(*game_);
    }

    void place(const Value& message, std::string& reply) {
        catch_up(message);
        const std::optional<Fleet> fleet = bot_->place(*game_);
        if (!fleet) {
            reply += R"({"ships":"auto"})";
            return;
        }
        reply += R"({"ships":)";
        append_list(reply, fleet->ships, [&](const Ship& ship) { append_cells(reply, ship.cells); });
        reply += R"(,"mines":)";
        append_cells(reply, fleet->mines);
        reply += '}';
    }

    void shoot(const Value& message, std::string& reply) {
        catch_up(message);
        shots_.clear();
        bot_->shoot(*game_, static_cast<int>(message["shots"].integer()), shots_);
        if (shots_.empty()) {
            reply += R"({"resign":true})";
            return;
        }
        Appender text(reply);
        text << R"({"shots":[)" << shots_.front();
        for (const Cell cell : std::span(shots_).subspan(1)) {
            text << "," << cell;
        }
        (text << "]}").flush();
    }

    void sacrifice(const Value& message, std::string& reply) {
        catch_up(message);
        const Cell cell = bot_->sacrifice(*game_, read_ships(message["ships"]));
        reply += R"({"sacrifice":)";
        append_cell(reply, cell);
        reply += '}';
    }

    void game_over(const Value& message) {
        catch_up(message);
        const std::string_view outcome = message["outcome"].text();
        const GameResult result =
            outcome == "win" ? GameResult::win : (outcome == "loss" ? GameResult::loss : GameResult::draw);
        const Value placed = message["opponent"];
        const Fleet fleet = placed ? read_fleet(placed) : Fleet();
        bot_->end_game(*game_, result, placed ? &fleet : nullptr);
    }

    void catch_up(const Value& message) {
        if (!game_) {
            throw std::runtime_error("a message about a game came before new_game");
        }
        if (const Value time_left = message["time_left_ms"]) {
            game_->time_left_ms = time_left.integer();
        }
        const Value list = message["events"];
        if (!list) {
            return;
        }
        // Events are overwritten in place, so that their lists of cells keep their memory.
        if (events_.size() < list.size()) {
            events_.resize(list.size());
        }
        std::size_t count = 0;
        for (std::size_t index = 0; index < list.size(); ++index) {
            if (Event& event = events_[count]; read_event(list.at(index), event)) {
                (event.target() == you ? game_->own_water : game_->enemy_water).apply(event);
                ++count;
            }
        }
        bot_->hear(*game_, std::span(events_).first(count));
    }

    /// False for the `fleet` event, which goes into the view, and for events of later versions.
    bool read_event(const Value& item, Event& event) {
        const std::string_view name = item["event"].text();
        if (name == "shot") {
            event.type = EventType::shot;
        } else if (name == "damage") {
            event.type = EventType::damage;
        } else if (name == "sacrifice") {
            event.type = EventType::sacrifice;
        } else {
            if (name == "fleet") {
                game_->own_fleet = read_fleet(item);
            }
            return false;
        }
        event.by = item["by"].text() == "you" ? you : opponent;
        event.cell = event.type == EventType::shot ? item["cell"].cell() : Cell();
        const std::string_view result = event.type == EventType::sacrifice ? "sunk" : item["result"].text();
        event.result = result == "miss" ? ShotResult::miss : parse_result(result).value();
        event.kind = -1;
        event.cells.clear();
        if (event.result != ShotResult::miss) {
            if (const Value ship = item["ship"]) {
                event.kind = match_.rules.kind_named(ship.text());
            }
            if (const Value cells = item["cells"]) {
                cells.read_cells(event.cells);
            }
        }
        return true;
    }

    std::vector<Ship> read_ships(const Value& list) const {
        std::vector<Ship> ships;
        for (const Value& item : list.items()) {
            ships.push_back({match_.rules.kind_named(item["name"].text()), {}});
            item["cells"].read_cells(ships.back().cells);
        }
        return ships;
    }

    Fleet read_fleet(const Value& object) const {
        Fleet fleet{read_ships(object["ships"]), {}};
        object["mines"].read_cells(fleet.mines);
        return fleet;
    }

    BotFactory make_bot_;
    Match match_;
    std::optional<GameView> game_;
    std::unique_ptr<Bot> bot_;
    std::vector<Event> events_;
    Cells shots_;
};

}  // namespace

std::unique_ptr<Responder> battleship_responder(BotFactory make_bot) {
    return std::make_unique<BattleshipResponder>(std::move(make_bot));
}

}  // namespace seabattle::sdk
