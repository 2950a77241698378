#include "arena/formats/swiss/pairing.hpp"

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>
#include <numeric>
#include <tuple>

#include "arena/formats/rounds/points_table.hpp"

namespace seabattle::formats {
namespace {

/// Knows which pairs are fresh: those that have met no more often than any two of the bots that still play.
class Rematches {
public:
    Rematches(const model::Plan& plan, const std::vector<int>& bots)
        : met_(plan.bots.size(), std::vector<int>(plan.bots.size())), rounds_(std::ssize(plan.rounds)) {
        for (const model::Round& round : plan.rounds) {
            for (const model::Pairing& pairing : round) {
                if (pairing.games > 0) {
                    ++met_[pairing.bots[0]][pairing.bots[1]];
                    ++met_[pairing.bots[1]][pairing.bots[0]];
                }
            }
        }
        for (const int one : bots) {
            for (const int other : bots) {
                fewest_ = one == other ? fewest_ : std::min(fewest_, met_[one][other]);
            }
        }
    }

    bool is_fresh(int one, int other) const { return met_[one][other] == fewest_; }

    /// The most fresh pairs that can be made of an even number of bots.
    std::size_t most_fresh(const std::vector<int>& bots) const {
        // By Dirac's theorem all can be paired while each could still meet half of them.
        if (rounds_ < std::ssize(bots) / 2) {
            return bots.size() / 2;
        }
        boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(bots.size());
        for (std::size_t one = 0; one < bots.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                if (is_fresh(bots[one], bots[other])) {
                    boost::add_edge(one, other, graph);
                }
            }
        }
        std::vector<std::size_t> mates(bots.size());
        boost::edmonds_maximum_cardinality_matching(graph, mates.data());
        return boost::matching_size(graph, mates.data());
    }

private:
    std::vector<std::vector<int>> met_;
    std::int64_t rounds_;
    int fewest_ = INT32_MAX;
};

std::vector<int> all_but(std::vector<int> bots, int one, int other = model::nobody) {
    std::erase_if(bots, [&](int bot) { return bot == one || bot == other; });
    return bots;
}

/// Of those with the fewest byes, the lowest that leaves the others the fewest rematches.
int bot_for_bye(const std::vector<int>& bots, const std::vector<PointsRow>& table,
                const Rematches& rematches) {
    const auto byes = [&](int bot) { return table[bot].byes; };
    const int fewest = byes(std::ranges::min(bots, {}, byes));
    int chosen = model::nobody;
    std::size_t best = 0;
    for (auto bot = bots.rbegin(); bot != bots.rend() && best < bots.size() / 2; ++bot) {
        if (byes(*bot) == fewest) {
            const std::size_t fresh = rematches.most_fresh(all_but(bots, *bot));
            chosen = chosen == model::nobody || fresh > best ? *bot : chosen;
            best = std::max(best, fresh);
        }
    }
    return chosen;
}

/// For the first bot, as in the Dutch system: the lower half of its score group from the top, then the upper
/// half from the bottom, and then the groups below.
std::vector<int> opponents_by_preference(std::vector<int> bots, const std::vector<PointsRow>& table) {
    const auto group =
        std::ranges::count(bots, table[bots[0]].points, [&](int bot) { return table[bot].points; });
    bots.erase(bots.begin());
    if (group > 1) {
        const auto lower_half = bots.begin() + group / 2 - 1;
        std::reverse(bots.begin(), lower_half);
        std::rotate(bots.begin(), lower_half, bots.begin() + group - 1);
    }
    return bots;
}

}  // namespace

model::Round next_swiss_round(const model::Plan& plan, const Scoreboard& board) {
    std::vector<int> bots;
    for (int bot = 0; bot < std::ssize(plan.bots); ++bot) {
        if (plan.bots[bot].plays()) {
            bots.push_back(bot);
        }
    }
    if (bots.size() < 2) {
        return {};
    }
    const std::vector<PointsRow> table = points_table(plan, swiss_outcome(plan, board).rounds);
    std::ranges::stable_sort(bots, std::greater(), [&](int bot) { return table[bot].points; });
    const Rematches rematches(plan, bots);
    const int bye = bots.size() % 2 == 1 ? bot_for_bye(bots, table, rematches) : model::nobody;
    std::erase(bots, bye);

    model::Round round;
    while (!bots.empty()) {
        const int first = bots.front();
        const std::size_t most = rematches.most_fresh(bots);
        const std::vector<int> opponents = opponents_by_preference(bots, table);
        const int second = *std::ranges::find_if(opponents, [&](int other) {
            return rematches.most_fresh(all_but(bots, first, other)) +
                       (rematches.is_fresh(first, other) ? 1 : 0) ==
                   most;
        });
        round.push_back({{first, second}, plan.settings.games});
        bots = all_but(bots, first, second);
    }
    if (bye != model::nobody) {
        round.push_back({{bye, model::nobody}});
    }
    return round;
}

RoundsOutcome swiss_outcome(const model::Plan& plan, const Scoreboard& board) {
    RoundsOutcome outcome;
    for (std::size_t round = 0; round < plan.rounds.size(); ++round) {
        outcome.rounds.push_back({"Round " + std::to_string(round + 1), board.pairings(plan, round)});
    }
    std::vector<PointsRow> rows = points_table(plan, outcome.rounds);
    std::ranges::stable_sort(rows, std::greater(), [](const PointsRow& row) {
        return std::tuple(row.points, row.buchholz, row.sonneborn_berger, row.among_equals,
                          row.score.value());
    });
    outcome.places.resize(rows.size());
    for (int place = 0; place < std::ssize(rows); ++place) {
        outcome.places[rows[place].bot] = place;
    }
    return outcome;
}

}  // namespace seabattle::formats
