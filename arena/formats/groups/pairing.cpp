#include "arena/formats/groups/pairing.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>
#include <utility>

#include "arena/formats/knockout/pairing.hpp"
#include "arena/formats/rounds/points_table.hpp"

namespace seabattle::formats {
namespace {

/// The seeds are dealt out and back again, so that the groups are about equally strong.
int group_of(int groups, int bot) {
    return bot / groups % 2 == 0 ? bot % groups : groups - 1 - bot % groups;
}

std::string group_name(int groups, int group) {
    return "Group " +
           (groups <= 26 ? std::string(1, static_cast<char>('A' + group)) : std::to_string(group + 1));
}

/// Swaps seeds from `from` on for as long as that puts off the pairings of bots from one group.
void keep_groups_apart(int groups, std::vector<int>& seeds, std::size_t from,
                       const std::vector<int>& bracket) {
    std::vector<unsigned> place_of(bracket.size());
    for (unsigned place = 0; place < bracket.size(); ++place) {
        place_of[bracket[place]] = place;
    }
    const auto nearness = [&](std::size_t seed) {
        double sum = 0;
        for (std::size_t other = 0; other < from; ++other) {
            const auto round = static_cast<int>(std::bit_width(place_of[seed] ^ place_of[other]));
            sum += group_of(groups, seeds[seed]) == group_of(groups, seeds[other]) ? std::ldexp(1, -3 * round)
                                                                                   : 0;
        }
        return sum;
    };
    for (bool has_swapped = true; std::exchange(has_swapped, false);) {
        for (std::size_t one = from; one < seeds.size(); ++one) {
            for (std::size_t other = from; other < one; ++other) {
                const double before = nearness(one) + nearness(other);
                std::swap(seeds[one], seeds[other]);
                if (nearness(one) + nearness(other) < before) {
                    has_swapped = true;
                } else {
                    std::swap(seeds[one], seeds[other]);
                }
            }
        }
    }
}

}  // namespace

model::Round group_round(const model::Plan& plan, int groups) {
    model::Round round;
    for (int one = 0; one < std::ssize(plan.bots); ++one) {
        for (int other = one + 1; other < std::ssize(plan.bots); ++other) {
            if (group_of(groups, one) == group_of(groups, other)) {
                round.push_back({{one, other}, plan.settings.games});
            }
        }
    }
    std::ranges::stable_sort(
        round, {}, [&](const model::Pairing& pairing) { return group_of(groups, pairing.bots[0]); });
    return round;
}

GroupStage group_stage(const model::Plan& plan, const Scoreboard& board, int groups) {
    GroupStage stage;
    if (!plan.rounds.empty()) {
        stage.outcome.rounds.push_back({"Groups", board.pairings(plan, 0)});
        for (PairingResult& pairing : stage.outcome.rounds.back().pairings) {
            pairing.title = group_name(groups, group_of(groups, std::ranges::max(pairing.bots)));
        }
    }
    std::vector<PointsRow> rows = points_table(plan, stage.outcome.rounds);
    std::ranges::stable_sort(rows, std::greater(), [](const PointsRow& row) {
        return std::tuple(row.points, row.among_equals, row.score.value());
    });
    for (int group = 0; group < groups; ++group) {
        stage.groups.push_back({group_name(groups, group)});
    }
    stage.outcome.places.resize(rows.size());
    for (const PointsRow& row : rows) {
        if (plan.bots[row.bot].is_ranked()) {
            std::vector<PointsRow>& table = stage.groups[group_of(groups, row.bot)].rows;
            stage.outcome.places[row.bot] = static_cast<int>(table.size());
            table.push_back(row);
        }
    }
    return stage;
}

std::vector<int> qualifiers(const model::Plan& plan, const std::vector<Group>& groups, int advance) {
    std::vector<std::vector<PointsRow>> tiers;
    std::size_t count = 0;
    for (const Group& group : groups) {
        std::size_t tier = 0;
        for (const PointsRow& row : group.rows) {
            if (plan.bots[row.bot].plays() && std::cmp_less(tier, advance)) {
                tiers.resize(std::max(tiers.size(), tier + 1));
                tiers[tier++].push_back(row);
                ++count;
            }
        }
    }
    std::vector<int> seeds;
    for (std::vector<PointsRow>& tier : tiers) {
        // Not by points, as groups may differ in size.
        std::ranges::stable_sort(tier, std::greater(),
                                 [](const PointsRow& row) { return row.score.value(); });
        std::ranges::transform(tier, std::back_inserter(seeds), &PointsRow::bot);
        keep_groups_apart(static_cast<int>(groups.size()), seeds, seeds.size() - tier.size(),
                          bracket_of(count));
    }
    return seeds;
}

}  // namespace seabattle::formats
