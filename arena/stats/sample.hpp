// Picks the games that a report lets people watch.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace seabattle::stats {

enum class SampleKind { forfeit, close, random };

struct SampledGame {
    std::int64_t id = 0;
    SampleKind kind = SampleKind::random;
};

/// The choice depends on the games alone, never on the order in which they come.
class Sampler {
public:
    explicit Sampler(int bots) : closest_of_bot_(bots) {}

    void add_game(std::int64_t id, std::array<int, 2> bots, std::optional<double> margin);

    /// Takes in turn from `forfeits`, the closest finishes and the random games, so that any prefix has all
    /// three. Ends with the closest finish of each bot.
    std::vector<SampledGame> pick(const std::vector<std::int64_t>& forfeits) const;

private:
    struct Candidate {
        double margin = 0;
        std::uint64_t lot = 0;  ///< Breaks ties without favouring early games.
        std::int64_t id = 0;

        bool operator<(const Candidate& other) const {
            return margin != other.margin ? margin < other.margin : lot < other.lot;
        }
    };

    static void keep_least(std::vector<Candidate>& kept, const Candidate& candidate, std::size_t most);

    std::vector<Candidate> closest_;
    std::vector<Candidate> random_;
    std::vector<std::vector<Candidate>> closest_of_bot_;
};

}  // namespace seabattle::stats
