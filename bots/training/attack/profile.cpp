#include "bots/training/attack/profile.hpp"

#include <algorithm>
#include <climits>

#include "bots/placers/hiding.hpp"
#include "bots/priors/placement_model.hpp"
#include "bots/training/attack/prior_fit.hpp"
#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/rules_json.hpp"

namespace seabattle::training {
namespace {

constexpr int profile_format = 1;
constexpr std::array stage_starts{0, 1, 4, 12, INT_MAX};

bots::Leaning fit_reactions(const bots::FleetTerms& terms, std::span<const Sighting> sightings,
                            const Stage& stage, int end_game) {
    bots::Leaning guess{};
    guess[bots::leaning::equilibrium_berth] = guess[bots::leaning::equilibrium_pair] = 1;
    if (stage.first_game == 0) {
        return guess;
    }
    bots::PlacementModel model(guess, 0.5, 1);
    const bots::Leanings fresh(terms, stage.logs);
    bots::Leanings leanings = fresh;
    for (const Sighting& sighting : sightings) {
        if (sighting.game == 0) {
            leanings = fresh;
        }
        if (sighting.game < end_game) {
            if (sighting.game >= stage.first_game) {
                model.learn(bots::choices_in(terms, leanings, sighting.layout));
            }
            leanings.add_game(sighting.layout, sighting.shots_at_it);
        }
    }
    return model.coefficients();
}

/// A first game takes the few best fleets. Later ones need many, or the target would learn them.
std::vector<bots::Layout> hardest_layouts(const Rules& rules, std::span<const bots::SearchOrder> seen,
                                          bool for_first_game) {
    const bots::Hiding hiding(rules);
    Random random(1);
    std::vector<bots::Layout> layouts(for_first_game ? 8 : 120);
    std::vector<bots::SearchOrder> orders(for_first_game ? 4000 : 250);
    for (bots::Layout& layout : layouts) {
        for (bots::SearchOrder& order : orders) {
            if (seen.empty()) {
                order.assign(rules.cell_count(), 0);
            } else {
                order = random.chance(0.5) ? random.pick(seen)
                                           : bots::turned_at_random(rules, random.pick(seen), random);
            }
        }
        layout = hiding.tilted(orders, for_first_game ? 30 : 3, random, LONG_MAX);
    }
    return layouts;
}

bool fits(const Stage& stage, const bots::FleetTerms& terms) {
    const auto is_berth = [&](int berth) { return berth >= 0 && berth < terms.berth_count(); };
    return std::ssize(stage.logs) == terms.count() && !stage.layouts.empty() &&
           std::ranges::all_of(stage.layouts, [&](const bots::Layout& layout) {
               return std::ranges::all_of(layout, is_berth);
           });
}

}  // namespace

const Stage& Profile::stage_of(int game) const {
    return *std::prev(std::ranges::upper_bound(stages, game, {}, &Stage::first_game));
}

Profile compile_profile(const bots::FleetTerms& terms, std::span<const Sighting> sightings) {
    Profile profile{terms.rules()};
    for (std::size_t at = 0; at + 1 < stage_starts.size(); ++at) {
        std::vector<bots::Layout> layouts;
        std::vector<bots::SearchOrder> orders;
        for (const Sighting& sighting : sightings) {
            if (sighting.game >= stage_starts[at] && sighting.game < stage_starts[at + 1]) {
                layouts.push_back(sighting.layout);
                orders.insert(orders.end(), sighting.order.empty() ? 0 : 1, sighting.order);
            }
        }
        if (!layouts.empty()) {
            Stage& stage = profile.stages.emplace_back(Stage{stage_starts[at], fit_prior(terms, layouts)});
            stage.reactions = fit_reactions(terms, sightings, stage, stage_starts[at + 1]);
            stage.layouts = hardest_layouts(terms.rules(), orders, at == 0);
        } else if (at == 0) {
            throw InputError("none of the games is the first of its match");
        }
    }
    return profile;
}

Json profile_to_json(const Profile& profile) {
    Json json{{"format", profile_format}, {"rules", rules_to_hello(profile.rules)}};
    for (const Stage& stage : profile.stages) {
        json["stages"].push_back({{"first_game", stage.first_game},
                                  {"logs", stage.logs},
                                  {"reactions", stage.reactions},
                                  {"layouts", stage.layouts}});
    }
    return json;
}

Profile profile_from_json(const Json& json, const std::string& source) {
    Fields::check_format(json, source, profile_format);
    try {
        Profile profile{rules_from_hello(json.at("rules"))};
        for (const Json& stage : json.at("stages")) {
            profile.stages.push_back(
                {stage.at("first_game"), stage.at("logs"), stage.at("reactions"), stage.at("layouts")});
        }
        const bots::FleetTerms terms(profile.rules);
        if (profile.stages.at(0).first_game != 0 ||
            !std::ranges::all_of(profile.stages, [&](const Stage& stage) { return fits(stage, terms); })) {
            throw InputError("its stages do not fit its rules");
        }
        return profile;
    } catch (const std::exception& error) {
        throw InputError(source + " is not a profile: " + error.what());
    }
}

}  // namespace seabattle::training
