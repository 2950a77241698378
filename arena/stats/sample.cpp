#include "arena/stats/sample.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "protocol/random.hpp"

namespace seabattle::stats {

namespace {

constexpr std::size_t most_early_forfeits = 60;
constexpr std::size_t most_of_pairings = 500;
constexpr std::size_t most_close = 30;
constexpr std::size_t most_random = 15;

}  // namespace

void Sampler::keep_least(std::vector<Candidate>& kept, const Candidate& candidate, std::size_t most) {
    if (kept.size() < most || candidate < kept.back()) {
        kept.insert(std::upper_bound(kept.begin(), kept.end(), candidate), candidate);
        kept.resize(std::min(kept.size(), most));
    }
}

void Sampler::add_game(std::int64_t id, std::array<int, 2> bots, std::optional<int> winning_seat,
                       std::optional<double> margin) {
    const std::uint64_t lot = Random(static_cast<std::uint64_t>(id)).next();
    // The lots are turned round, or the random games would be the first choice among equally close ones. Of
    // forfeits the first is best, as later ones may have been abandoned.
    const Candidate candidate =
        margin ? Candidate{*margin, ~lot, id}
               : Candidate{std::numeric_limits<double>::infinity(), static_cast<std::uint64_t>(id), id};
    if (margin && !left_out_[bots[0]] && !left_out_[bots[1]]) {
        keep_least(random_, {0, lot, id}, most_random);
        keep_least(closest_, candidate, most_close);
    }
    const int first = winning_seat.value_or(bots[0] < bots[1] ? 0 : 1);
    Candidate& kept =
        closest_by_verdict_.try_emplace({{bots[first], bots[1 - first]}, winning_seat.has_value()}, candidate)
            .first->second;
    kept = std::min(kept, candidate);
}

std::vector<std::int64_t> Sampler::wins_and_losses() const {
    std::map<std::pair<int, int>, Candidate> closest;
    for (const auto& [verdict, candidate] : closest_by_verdict_) {
        for (const int side : {0, 1}) {
            if (verdict.has_winner && !left_out_[verdict.bots[side]]) {
                Candidate& kept = closest.try_emplace({verdict.bots[side], side}, candidate).first->second;
                kept = std::min(kept, candidate);
            }
        }
    }
    std::vector<std::int64_t> ids;
    std::ranges::transform(closest, std::back_inserter(ids), [](const auto& one) { return one.second.id; });
    return ids;
}

/// One of every pairing, before any has a second with another result.
std::vector<std::int64_t> Sampler::games_of_pairings() const {
    std::set<std::pair<int, int>> pairings;
    std::array<std::vector<std::int64_t>, 2> ids;
    for (const auto& [verdict, candidate] : closest_by_verdict_) {
        if (const auto [a, b] = verdict.bots; !left_out_[a] && !left_out_[b]) {
            ids[pairings.insert(std::minmax(a, b)).second ? 0 : 1].push_back(candidate.id);
        }
    }
    ids[0].insert(ids[0].end(), ids[1].begin(), ids[1].end());
    ids[0].resize(std::min(ids[0].size(), most_of_pairings));
    return ids[0];
}

std::vector<SampledGame> Sampler::pick(const std::vector<std::int64_t>& forfeits) const {
    std::vector<SampledGame> sample;
    std::set<std::int64_t> taken;
    const std::set<std::int64_t> forfeited(forfeits.begin(), forfeits.end());
    const auto take = [&](std::int64_t id) {
        if (taken.insert(id).second) {
            sample.push_back({id, forfeited.contains(id)});
        }
    };
    for (std::size_t index = 0; index < most_early_forfeits; ++index) {
        if (index < forfeits.size()) {
            take(forfeits[index]);
        }
        for (const std::vector<Candidate>* kept : {&closest_, &random_}) {
            if (index < kept->size()) {
                take((*kept)[index].id);
            }
        }
    }
    for (const std::vector<std::int64_t>& ids : {wins_and_losses(), forfeits, games_of_pairings()}) {
        std::ranges::for_each(ids, take);
    }
    return sample;
}

}  // namespace seabattle::stats
