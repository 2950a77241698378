// The built-in levels, from the weakest up. The arena reads this list too, so it needs no library.
#pragma once

#include <array>
#include <string_view>

namespace seabattle::bots {

/// How a level plays what is a matter of judgement outside shooting and placing.
enum class Tactics { chance, judgement };

struct Level {
    std::string_view name;
    std::string_view shooter;
    std::string_view placer;
    Tactics tactics = Tactics::judgement;
    bool plays_other_games = false;
    std::string_view summary;
};

inline constexpr std::array<Level, 5> levels{{
    {"random", "random", "sequential", Tactics::chance, true, "fires at random"},
    {"easy", "hunt", "sequential", Tactics::chance, false, "fires at random, then finishes a wounded ship"},
    {"medium", "lattice", "uniform", Tactics::judgement, false, "sweeps a diagonal lattice"},
    {"hard", "density", "edges", Tactics::judgement, false, "fires at the highest placement density"},
    {"expert", "search", "adaptive", Tactics::judgement, true,
     "exact inference, search, and learning within a match"},
}};

}  // namespace seabattle::bots
