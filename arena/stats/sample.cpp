#include "arena/stats/sample.hpp"

#include <algorithm>
#include <set>

#include "protocol/random.hpp"

namespace seabattle::stats {

namespace {

constexpr std::size_t most_forfeits = 60;
constexpr std::size_t most_close = 30;
constexpr std::size_t most_random = 15;

}  // namespace

void Sampler::keep_least(std::vector<Candidate>& kept, const Candidate& candidate, std::size_t most) {
    if (kept.size() < most || candidate < kept.back()) {
        kept.insert(std::upper_bound(kept.begin(), kept.end(), candidate), candidate);
        kept.resize(std::min(kept.size(), most));
    }
}

void Sampler::add_game(std::int64_t id, std::array<int, 2> bots, std::optional<double> margin) {
    if (!margin) {
        return;
    }
    const std::uint64_t lot = Random(static_cast<std::uint64_t>(id)).next();
    keep_least(random_, {0, lot, id}, most_random);
    // The lots are turned round, or the random games would be the first choice among equally close ones.
    const Candidate candidate{*margin, ~lot, id};
    keep_least(closest_, candidate, most_close);
    for (const int bot : bots) {
        keep_least(closest_of_bot_[bot], candidate, 1);
    }
}

std::vector<SampledGame> Sampler::pick(const std::vector<std::int64_t>& forfeits) const {
    std::vector<SampledGame> sample;
    std::set<std::int64_t> taken;
    const auto take = [&](std::int64_t id, SampleKind kind) {
        if (taken.insert(id).second) {
            sample.push_back({id, kind});
        }
    };
    const auto take_candidate = [&](const std::vector<Candidate>& kept, std::size_t index, SampleKind kind) {
        if (index < kept.size()) {
            take(kept[index].id, kind);
        }
    };
    for (std::size_t index = 0; index < most_forfeits; ++index) {
        if (index < forfeits.size()) {
            take(forfeits[index], SampleKind::forfeit);
        }
        take_candidate(closest_, index, SampleKind::close);
        take_candidate(random_, index, SampleKind::random);
    }
    for (const std::vector<Candidate>& closest : closest_of_bot_) {
        take_candidate(closest, 0, SampleKind::close);
    }
    return sample;
}

}  // namespace seabattle::stats
