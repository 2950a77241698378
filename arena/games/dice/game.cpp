#include "arena/games/dice/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/games/dice/drawing.hpp"
#include "protocol/document.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::games {
namespace dice {
namespace {

// In the order of metrics().
enum MetricIndex { final_points, throw_count, bets_won };

class DiceGame : public ChanceGame<DiceReferee, Rules> {
public:
    using ChanceGame::ChanceGame;

    std::string_view kind() const override { return "dice"; }
    Json hello_rules() const override { return rules_json(); }

    Json rules_json() const override {
        return {{"game", kind()}, {"name", name()}, {"points", rules().points}, {"throws", rules().throws}};
    }

    std::string summary() const override {
        return fmt::format("Bets on two dice: {}, {}", counted(rules().points, "point"),
                           counted(rules().throws, "throw"));
    }

    std::string describe() const override {
        return fmt::format(
            "Each player starts with {}. Before each throw of two dice, each names a number\n"
            "from 2 to 12 and stakes from 1 to {} of their points.\n"
            "  The number is the sum:             wins four times the stake\n"
            "  Both are under 7, or both over 7:  wins the stake\n"
            "  Anything else:                     loses the stake\n"
            "After {}, or when a player has no points, more points wins.\n",
            counted(rules().points, "point"), max_stake, counted(rules().throws, "throw"));
    }

    Json export_fields(const GameRecord& record) const override {
        const auto game = played(record);
        Json moves = Json::array();
        Json dice = Json::array();
        const auto add_bet = [&](int seat, Bet bet, const std::vector<int>& results) {
            moves.push_back(
                {{"by", seat}, {"number", bet.number}, {"stake", bet.stake}, {"results", results}});
        };
        for (const Throw& thrown : game->throws()) {
            for (const int seat : {record.first, 1 - record.first}) {
                add_bet(seat, thrown.bets[seat], {thrown.change(seat)});
            }
            dice.push_back(thrown.dice);
        }
        if (game->first_bet()) {
            add_bet(record.first, *game->first_bet(), {});
        }
        return {{"moves", moves}, {"dice", dice}, {"points", game->points()}};
    }

    Json replay_json(const GameRecord& record) const override {
        const auto game = played(record);
        const auto bet_json = [](Bet bet) { return Json{{"number", bet.number}, {"stake", bet.stake}}; };
        Json throws = Json::array();
        for (const Throw& thrown : game->throws()) {
            throws.push_back({{"bets", Json::array({bet_json(thrown.bets[0]), bet_json(thrown.bets[1])})},
                              {"dice", thrown.dice},
                              {"points", thrown.points}});
        }
        return {{"start", rules().points}, {"throws", throws}};
    }

    std::vector<std::string> replay_frames(const GameRecord& record, const std::array<std::string, 2>& names,
                                           Style style) const override {
        return draw_throws(rules(), played(record)->throws(), names, style);
    }

    const std::vector<Metric>& metrics() const override {
        static const std::vector<Metric> all{
            {.key = "mean_final_points",
             .label = "Final points",
             .help = "Points at the end of a game that was played out.",
             .better = Better::higher},
            {"mean_throws", "Throws", "Throws in a game that was played out."},
            {.key = "bets_won",
             .label = "Bets won",
             .help = "The share of bets that gained points.",
             .kind = MetricKind::share,
             .better = Better::higher},
        };
        return all;
    }

    void measure(const GameRecord& record, Observer& observer) const override {
        const auto game = played(record);
        const auto throws = static_cast<double>(game->throws().size());
        const std::array<int, 2>& points = game->points();
        for (const int seat : {0, 1}) {
            const auto won = [&](const Throw& thrown) { return thrown.change(seat) > 0; };
            observer.share(bets_won, seat, static_cast<double>(std::ranges::count_if(game->throws(), won)),
                           throws);
            if (game->outcome()) {
                observer.value(final_points, seat, points[seat]);
                observer.value(throw_count, seat, throws);
            }
        }
        if (game->outcome()) {
            observer.margin(std::abs(points[0] - points[1]) / std::max<double>(1, points[0] + points[1]));
        }
    }
};

GamePointer load(const Json& json, const std::string& source, const std::string& default_name) {
    Fields::check_format(json, source, rules_format);
    const Fields fields(json, source, {"format", "game", "name", "points", "throws"});
    Rules rules{.name = fields.name("name").value_or(printable(default_name, 60))};
    rules.points = static_cast<int>(fields.integer("points", 1, 1'000'000).value_or(rules.points));
    rules.throws = static_cast<int>(fields.integer("throws", 1, 10'000).value_or(rules.throws));
    return std::make_shared<DiceGame>(rules);
}

GamePointer load_preset(const std::string& name) {
    return std::make_shared<DiceGame>(Rules{.name = name});
}

}  // namespace
}  // namespace dice

GameFamily dice_family() {
    return {"dice", {"dice"}, dice::load_preset, dice::load};
}

}  // namespace seabattle::games
