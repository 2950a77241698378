// Search for when few fleets are left: each promising shot is played out against all of them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bots/inference/evidence.hpp"

namespace seabattle::bots {

class Endgame {
public:
    /// A list that takes about a millisecond to play out once.
    static constexpr int usual_fleets = 3000;

    struct Choice {
        int cell = 0;
        double misses = 0;         ///< Expected from here on, this shot included.
        double greedy_misses = 0;  ///< The same for always firing at the likeliest cell.
    };

    /// Lists the fleets that fit, weighted by `prior` (by berth). False if there are more than `most`, or
    /// none.
    bool list_fleets(const inference::Evidence& evidence, std::span<const double> prior, int most);

    /// After list_fleets().
    int likeliest_cell();

    /// After list_fleets(). Stops trying shots once `budget`, counted in fleets looked at, is spent.
    Choice search(long budget);

private:
    using Mask = __uint128_t;  ///< Of the cells that may yet be hit, numbered afresh for each list.
    using Counts = std::array<std::int32_t, 128>;
    static constexpr int most_afloat = 6;

    struct Hull {
        Mask cells = 0;
        int hit_report = 0;  ///< Equal numbers for answers that the rules do not tell apart.
        int sunk_report = 0;
    };
    struct Guess {
        Mask cells = 0;
        std::int32_t weight = 0;
        std::array<std::uint16_t, most_afloat> hulls{};
    };
    /// The fleets that give the same answers to the shots so far.
    struct Node {
        std::span<Guess> guesses;
        Mask unfired = 0;  ///< At least the unfired cells of its fleets.
        std::int64_t weight = 0;
        Counts counts{};
    };

    bool number_cells(const inference::Evidence& evidence);
    Node node_of(std::span<Guess> guesses, Mask unfired);
    int report(const Guess& guess, Mask shot, Mask unfired) const;
    std::int64_t fire(Node& node, int cell);
    std::int64_t play_greedily(Node& node);

    std::vector<int> cells_;    ///< By bit, the board's cell.
    std::vector<int> hull_of_;  ///< By berth.
    std::vector<Hull> hulls_;
    std::vector<Guess> guesses_;
    std::vector<double> weights_;
    long work_ = 0;
};

}  // namespace seabattle::bots
