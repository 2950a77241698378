#include "bots/levels/levels.hpp"

#include <algorithm>

#include "bots/levels/level_bot.hpp"
#include "bots/levels/other_games.hpp"
#include "bots/sdk/hello.hpp"
#include "bots/skill/care.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::bots {
namespace {

template <typename Entry>
const Entry& named(std::span<const Entry> entries, std::string_view what, std::string_view name) {
    std::vector<std::string_view> names;
    std::string listed;
    for (const Entry& entry : entries) {
        if (entry.name == lower_case(name)) {
            return entry;
        }
        names.push_back(entry.name);
        listed.append(listed.empty() ? "" : ", ").append(entry.name);
    }
    throw InputError("unknown " + std::string(what) + " \"" + printable(name, 60) + "\" (one of " + listed +
                     ")" + did_you_mean(name, names));
}

class LevelResponder : public sdk::Responder {
public:
    explicit LevelResponder(const Level& level) : level_(level) {}

    void respond(std::string_view type, const sdk::Value& message, std::string& reply) override {
        if (type == "hello") {
            player_ = player_for(sdk::game_of(message));
        }
        if (player_) {
            player_->respond(type, message, reply);
        }
    }

private:
    std::unique_ptr<sdk::Responder> player_for(std::string_view game) const {
        if (level_.plays_other_games && game == "dice") {
            return dice_player(level_.tactics);
        }
        if (level_.plays_other_games && game == "duel") {
            return duel_player(level_.tactics);
        }
        return sdk::battleship_responder([this](const sdk::Match& match) {
            return level_bot({shooter_named(level_.shooter).make, placer_named(level_.placer).make},
                             level_.tactics == Tactics::judgement ? 1 : 0, match);
        });
    }

    Level level_;
    std::unique_ptr<sdk::Responder> player_;
};

}  // namespace

std::span<const Strategy<Shooter>> shooters() {
    static constexpr Strategy<Shooter> all[] = {
        {"random", "fires at a random open cell", random_shooter},
        {"hunt", "fires at random until it hits, then finishes the ship", hunt_shooter},
        {"lattice", "sweeps a diagonal lattice, then finishes the ship", lattice_shooter},
        {"density", "fires where most placements of the ships afloat overlap", density_shooter},
        {"posterior", "fires at the likeliest cell, given the whole fleet", posterior_shooter},
        {"search", "joint posterior, look-ahead and endgame; expects the equilibrium, then learns",
         search_shooter},
    };
    return all;
}

std::span<const Strategy<Placer>> placers() {
    static constexpr Strategy<Placer> all[] = {
        {"sequential", "largest ship first, each at random", sequential_placer},
        {"uniform", "every legal fleet equally likely", uniform_placer},
        {"perimeter", "packs the larger ships along the edges", perimeter_placer},
        {"outskirts", "leans away from the centre", outskirts_placer},
        {"edges", "perimeter where there are one-cell ships, otherwise outskirts", edge_placer},
        {"adaptive", "the equilibrium, tilted toward where this opponent looks last while that pays",
         adaptive_placer},
    };
    return all;
}

const Level& level_named(std::string_view name) {
    return named<Level>(levels, "level", name);
}

// A level's name stands for its part, so that `--shooter hard` works.
const Strategy<Shooter>& shooter_named(std::string_view name) {
    const auto level = std::ranges::find(levels, lower_case(name), &Level::name);
    return named(shooters(), "shooter", level == levels.end() ? name : level->shooter);
}

const Strategy<Placer>& placer_named(std::string_view name) {
    const auto level = std::ranges::find(levels, lower_case(name), &Level::name);
    return named(placers(), "placer", level == levels.end() ? name : level->placer);
}

std::unique_ptr<sdk::Responder> level_responder(const Level& level) {
    return std::make_unique<LevelResponder>(level);
}

std::unique_ptr<sdk::Responder> careful_responder(const std::function<double(const Rules&)>& care_for) {
    return sdk::battleship_responder([care_for](const sdk::Match& match) {
        const double care = care_for(match.rules);
        return level_bot({std::bind_front(shooter_with_care, care), std::bind_front(placer_with_care, care)},
                         care - 1, match);
    });
}

}  // namespace seabattle::bots
