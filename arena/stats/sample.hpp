// Picks the games that a report takes first, where it has no room for all.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace seabattle::stats {

struct SampledGame {
    std::int64_t id = 0;
    bool is_forfeit = false;
};

/// The choice depends on the games alone, never on the order in which they come.
class Sampler {
public:
    /// No game is picked for the sake of a bot that is `left_out`.
    explicit Sampler(std::vector<bool> left_out) : left_out_(std::move(left_out)) {}

    void set_left_out(std::vector<bool> left_out) { left_out_ = std::move(left_out); }

    /// `margin` is missing where a game was not played out.
    void add_game(std::int64_t id, std::array<int, 2> bots, std::optional<int> winning_seat,
                  std::optional<double> margin);

    /// The most deserving first: `forfeits`, the closest finishes and random games in turn; each bot's
    /// closest win and loss; the other `forfeits`; and a game of each pairing.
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

    /// The winner and the loser, or else the lesser bot and the greater.
    struct Verdict {
        std::array<int, 2> bots{};
        bool has_winner = false;

        friend auto operator<=>(const Verdict&, const Verdict&) = default;
    };

    static void keep_least(std::vector<Candidate>& kept, const Candidate& candidate, std::size_t most);
    std::vector<std::int64_t> wins_and_losses() const;
    std::vector<std::int64_t> games_of_pairings() const;

    std::vector<bool> left_out_;
    std::vector<Candidate> closest_;
    std::vector<Candidate> random_;
    std::map<Verdict, Candidate> closest_by_verdict_;
};

}  // namespace seabattle::stats
