#include "bots/priors/equilibrium.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

#include "protocol/geometry.hpp"
#include "protocol/shape.hpp"

namespace seabattle::bots {
namespace {

// By class of term.
constexpr double classic_logs[] = {
#include "bots/priors/tables/classic.inc"
};
constexpr double american_logs[] = {
#include "bots/priors/tables/american.inc"
};
constexpr double five_ships_logs[] = {
#include "bots/priors/tables/five-ships.inc"
};
constexpr double salvo_logs[] = {
#include "bots/priors/tables/salvo.inc"
};
constexpr double carriers_logs[] = {
#include "bots/priors/tables/carriers.inc"
};

// What the double oracle adds to those.
constexpr double classic_first_logs[] = {
#include "bots/priors/tables/classic-first.inc"
};
constexpr double american_first_logs[] = {
#include "bots/priors/tables/american-first.inc"
};

struct PresetTables {
    std::string_view preset;
    std::span<const double> equilibrium;
    std::span<const double> for_first_game;
};

constexpr PresetTables preset_tables[] = {{"classic", classic_logs, classic_first_logs},
                                          {"american", american_logs, american_first_logs},
                                          {"five-ships", five_ships_logs},
                                          {"salvo", salvo_logs},
                                          {"carriers", carriers_logs}};

std::optional<std::vector<double>> logs_by_term(const FleetTerms& terms, bool is_for_first_game) {
    const auto* tables = std::ranges::find_if(preset_tables, [&](const PresetTables& one) {
        return is_like_preset(terms.rules(), one.preset) &&
               terms.rules().blind() == find_preset(one.preset)->blind();
    });
    if (tables == std::end(preset_tables) || tables->equilibrium.size() <= 1) {
        return std::nullopt;
    }
    const TermClasses classes(terms);
    assert(classes.count == std::ssize(tables->equilibrium));
    const bool adds = is_for_first_game && !tables->for_first_game.empty();
    std::vector<double> logs;
    logs.reserve(classes.of_term.size());
    for (const int of_class : classes.of_term) {
        logs.push_back(tables->equilibrium[of_class] + (adds ? tables->for_first_game[of_class] : 0));
    }
    return logs;
}

}  // namespace

bool is_like_preset(const Rules& rules, std::string_view name) {
    const Rules& preset = *find_preset(name);
    const auto shapes = [](const Rules& of) {
        std::vector<Cells> all;
        for (const ShipKind& kind : of.fleet) {
            const std::vector<Cells> outlines = orientations(kind.shape);
            all.insert(all.end(), kind.count, *std::min_element(outlines.begin(), outlines.end()));
        }
        return all;
    };
    return rules.width == preset.width && rules.height == preset.height &&
           rules.touching == preset.touching && std::ranges::is_permutation(shapes(rules), shapes(preset));
}

TermClasses::TermClasses(const FleetTerms& terms) {
    const inference::BerthIndex& berth_index = terms.berth_index();
    // A berth is known by its first image, and a kind by the first of its berths' images.
    using Key = std::tuple<Cells, Cells, int>;
    std::vector<Key> keys;
    std::vector<Cells> kinds(berth_index.kind_count());
    for (int berth = 0; berth < terms.berth_count(); ++berth) {
        Cells first = terms.image(berth, 0);
        for (int symmetry = 1; symmetry < symmetry_count(terms.rules()); ++symmetry) {
            first = std::min(first, terms.image(berth, symmetry));
        }
        Cells& kind = kinds[berth_index.kind(berth)];
        kind = kind.empty() ? first : std::min(kind, first);
        keys.emplace_back(Cells(), first, 0);
    }
    for (int term = terms.berth_count(); term < terms.count(); ++term) {
        const FleetTerms::Pair& pair = terms.pair(term);
        const auto [first, second] = std::minmax(kinds[pair.first_kind], kinds[pair.second_kind]);
        keys.emplace_back(first, second, pair.relation);
    }
    std::vector<Key> sorted = keys;
    std::sort(sorted.begin(), sorted.end());
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    count = static_cast<int>(sorted.size());
    for (const Key& key : keys) {
        of_term.push_back(
            static_cast<int>(std::lower_bound(sorted.begin(), sorted.end(), key) - sorted.begin()));
    }
}

std::optional<std::vector<double>> equilibrium_logs(const FleetTerms& terms) {
    return logs_by_term(terms, false);
}

std::optional<std::vector<double>> first_prior_logs(const FleetTerms& terms) {
    return logs_by_term(terms, true);
}

}  // namespace seabattle::bots
