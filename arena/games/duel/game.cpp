#include "arena/games/duel/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/games/duel/drawing.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::games {
namespace duel {
namespace {

// In the order of metrics().
enum MetricIndex { final_survivors, survivors_by_step };

std::vector<int> count_survivors(const DuelReferee& game, int side) {
    std::vector<int> counts;
    for (const Field& field : game.fields()) {
        counts.push_back(static_cast<int>(field[side].size()));
    }
    return counts;
}

class DuelGame : public ChanceGame<DuelReferee, Rules> {
public:
    using ChanceGame::ChanceGame;

    std::string_view kind() const override { return "duel"; }
    Json rules_json() const override { return write_rules(rules()); }
    Json hello_rules() const override { return rules_json(); }

    std::string summary() const override {
        return fmt::format("Two groups of guns: {} against {}, {}", counted(rules().sides[0].units, "unit"),
                           with_commas(rules().sides[1].units), counted(rules().steps(), "step"));
    }

    std::string describe() const override {
        std::string text = fmt::format("Two groups of guns exchange fire for {} of {:g}.\n",
                                       counted(rules().steps(), "step"), rules().step);
        for (const int index : {0, 1}) {
            const Side& side = rules().sides[index];
            text += fmt::format(
                "  Side {}: {}; each fires with chance {:g} a step, and a shot kills with chance {:g}\n",
                index, counted(side.units, "unit"), side.rate * rules().step, side.kill);
        }
        return text +
               "In each step both bots give every living unit a target, and all shots land together.\n"
               "At the end, or when a side is gone, the larger surviving share wins.\n";
    }

    Json export_fields(const GameRecord& record) const override {
        const auto game = played(record);
        Json moves = Json::array();
        for (const Ids& targets : game->aims()) {
            const auto side = static_cast<int>(moves.size() % 2);
            const std::size_t after = moves.size() / 2 + 1;
            Json results = Json::array();
            for (const int target : targets) {
                results.push_back(after == game->fields().size() ? "unknown"
                                  : std::ranges::binary_search(game->fields()[after][1 - side], target)
                                      ? "survived"
                                      : "destroyed");
            }
            moves.push_back({{"by", game->seat_of(side)}, {"targets", targets}, {"results", results}});
        }
        const std::array sides{game->side_of(0), game->side_of(1)};
        const std::array survivors{count_survivors(*game, sides[0]), count_survivors(*game, sides[1])};
        return {{"sides", sides}, {"moves", moves}, {"survivors", survivors}};
    }

    Json replay_json(const GameRecord& record) const override {
        const auto game = played(record);
        const std::array sides{game->side_of(0), game->side_of(1)};
        Json steps = Json::array();
        for (const Field& field : std::span(game->fields()).subspan(1)) {
            steps.push_back({{"alive", Field{field[sides[0]], field[sides[1]]}}});
        }
        const std::array units{rules().sides[sides[0]].units, rules().sides[sides[1]].units};
        return {{"sides", sides}, {"units", units}, {"steps", steps}};
    }

    std::vector<std::string> replay_frames(const GameRecord& record, const std::array<std::string, 2>& names,
                                           Style style) const override {
        return draw_steps(rules(), *played(record), names, style);
    }

    const std::vector<Metric>& metrics() const override {
        static const std::vector<Metric> all{
            {.key = "mean_survivors",
             .label = "Final survivors",
             .help = "Own units alive at the end of a game that was played out.",
             .better = Better::higher},
            {"survivors", "Survivors",
             "Units alive on each side after each step, in games that were played out.", MetricKind::curve,
             Subject::side, "Step"},
        };
        return all;
    }

    void measure(const GameRecord& record, Observer& observer) const override {
        const auto game = played(record);
        if (!game->outcome()) {
            return;  // A game cut short would freeze its curves too high.
        }
        std::array<double, 2> shares{};
        for (const int side : {0, 1}) {
            std::vector<int> counts = count_survivors(*game, side);
            const int left = counts.back();
            counts.resize(rules().steps() + 1, left);
            observer.curve(survivors_by_step, side, counts);
            observer.value(final_survivors, game->seat_of(side), left);
            shares[side] = static_cast<double>(left) / rules().sides[side].units;
        }
        observer.margin(std::abs(shares[0] - shares[1]));
    }
};

GamePointer load(const Json& json, const std::string& source, const std::string& default_name) {
    return std::make_shared<DuelGame>(read_rules(json, source, default_name));
}

GamePointer load_preset(const std::string& name) {
    return std::make_shared<DuelGame>(Rules{.name = name});
}

}  // namespace
}  // namespace duel

GameFamily duel_family() {
    return {"duel", {"duel"}, duel::load_preset, duel::load};
}

}  // namespace seabattle::games
