#include "arena/tools/play/person.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "arena/support/terminal.hpp"
#include "arena/tools/analyze/heat_map.hpp"
#include "arena/tools/play/console.hpp"
#include "arena/tools/play/placing.hpp"
#include "arena/tools/play/screen.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

constexpr const char* shooting_help =
    "Type a cell, like d5. hint shows where ships are likely, and quit resigns.";

class Person : public sdk::Bot {
public:
    Person(const sdk::Match& match, const Preferences& preferences)
        : rules_(match.rules), preferences_(preferences), random_(match.seed), screen_(new_screen()) {}

    void start_game(const sdk::GameView& /*game*/) override {
        screen_ = new_screen();
        position_.emplace(rules_);
    }

    std::optional<Fleet> place(const sdk::GameView& /*game*/) override {
        return preferences_.places_by_hand ? ask_for_fleet(rules_, random_) : std::nullopt;
    }

    void hear(const sdk::GameView& /*game*/, std::span<const Event> events) override {
        screen_.tell(events);
        position_->hear(events);
    }

    void shoot(const sdk::GameView& game, int count, Cells& shots) override {
        screen_.draw(game);
        if (!std::exchange(knows_how_, true)) {
            print(fmt::format("{}\n", shooting_help));
        }
        while (std::ssize(shots) < count) {
            const std::string prompt =
                count == 1 ? "Your shot: "
                           : fmt::format("Your salvo, {} of {} to go: ", count - shots.size(), count);
            ask(prompt, shooting_help, [&](const Words& words) {
                if (words == Words{"hint"}) {
                    print(heat_map_text(rules_, position_->heat_map(), stdout_style()));
                } else {
                    shots = with_shots(shots, cells_of(rules_, words), game.enemy_water, count);
                }
            });
        }
    }

    Cell sacrifice(const sdk::GameView& game, std::span<const Ship> afloat) override {
        screen_.draw(game);
        Cells given;
        ask("You hit a mine. Which of your ships do you give up? ",
            "Type any cell of one of your ships afloat.", [&](const Words& words) {
                given = cells_of(rules_, words);
                const auto covers = [&](const Ship& ship) {
                    return std::ranges::count(ship.cells, given[0]) > 0;
                };
                if (given.size() > 1 || std::ranges::none_of(afloat, covers)) {
                    throw Slip(fmt::format("name one cell of a ship of yours that is afloat, like {}",
                                           cell_name(afloat.back().cells.front())));
                }
            });
        return given[0];
    }

    void end_game(const sdk::GameView& game, sdk::GameResult /*result*/, const Fleet* enemy_fleet) override {
        screen_.draw(game, enemy_fleet);
    }

private:
    Screen new_screen() const { return {rules_, preferences_.opponent, preferences_.halo}; }

    static Cells with_shots(Cells salvo, const Cells& more, const Board& board, int count) {
        for (const Cell cell : more) {
            if (!board.can_fire_at(cell)) {
                throw Slip(cell_name(cell) + (board.at(cell) == mark::ship
                                                  ? " is part of a ship that is already sunk"
                                                  : " was already fired at"));
            }
            if (std::ranges::count(salvo, cell) > 0) {
                throw Slip(cell_name(cell) + " is already in this salvo");
            }
            salvo.push_back(cell);
        }
        if (std::ssize(salvo) > count) {
            throw Slip(fmt::format("you have {} in this turn, not {}", counted(count, "shot"), salvo.size()));
        }
        return salvo;
    }

    const Rules& rules_;
    const Preferences& preferences_;
    Random random_;
    Screen screen_;
    std::optional<analysis::Position> position_;
    bool knows_how_ = false;
};

}  // namespace

PersonPlayer::PersonPlayer(const Preferences& preferences)
    : person_(sdk::battleship_responder(
          [&preferences](const sdk::Match& match) { return std::make_unique<Person>(match, preferences); })),
      conversation_(*person_) {}

model::Answer PersonPlayer::ask(std::string& lines, std::chrono::nanoseconds /*limit*/) {
    try {
        return {conversation_.answer_last(std::exchange(lines, {}))};
    } catch (const Resignation&) {
        return {R"({"resign": true})"};
    }
}

model::Traces PersonPlayer::dismiss(const Foul& foul) {
    throw std::logic_error(fmt::format("the referee refused a move that was checked: {}", foul.what()));
}

}  // namespace seabattle::tools
