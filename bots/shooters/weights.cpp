#include "bots/shooters/weights.hpp"

#include <algorithm>

namespace seabattle::bots {
namespace {

constexpr TraitWeights classic_weights{{
#include "bots/shooters/weights/classic.inc"
}};

constexpr TraitWeights american_weights{{
#include "bots/shooters/weights/american.inc"
}};

bool is_like_preset(const Rules& rules, std::string_view name) {
    const Rules& preset = *find_preset(name);
    const auto shapes = [](const Rules& of) {
        std::vector<Cells> all;
        for (const ShipKind& kind : of.fleet) {
            all.insert(all.end(), kind.count, kind.shape);
        }
        return all;
    };
    return rules.width == preset.width && rules.height == preset.height &&
           rules.touching == preset.touching && std::ranges::is_permutation(shapes(rules), shapes(preset));
}

}  // namespace

const TraitWeights* tuned_weights(const Rules& rules) {
    if (is_like_preset(rules, "classic")) {
        return &classic_weights;
    }
    return is_like_preset(rules, "american") ? &american_weights : nullptr;
}

}  // namespace seabattle::bots
