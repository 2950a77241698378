// Shooting and hiding: each pairing's mean shots as a part for the shooter and a part for the fleet's owner.
// docs/internals/statistics.md gives the method.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "arena/stats/mean.hpp"
#include "arena/stats/remainder.hpp"

namespace seabattle::stats {

/// In shots.
struct Skill {
    double shots = 0;
    Interval interval;
};

/// How much better one bot is than another; above 0 is better in both.
struct SkillLead {
    Skill shooting;
    Skill hiding;
};

struct Skills {
    /// By bot. Nothing for one that fired, or was fired at, too little.
    std::vector<std::optional<Skill>> shooting;
    std::vector<std::optional<Skill>> hiding;

    /// False if the bots were measured against different fields, as two bots are, or those that met only one.
    bool share_a_field = true;

    std::optional<SkillLead> lead;

    bool empty() const;
};

/// Is fed matches in any order. Its memory grows with the pairings, and not with the games.
class SkillFit {
public:
    void add_chase(int seat, const games::Chase& chase);

    /// `lot` is any number that is as good as random, and the same whenever that match is added.
    void end_match(std::array<int, 2> bots, std::uint64_t lot);

    /// With the lead of `leaders[0]` over `leaders[1]`.
    Skills skills(int bots, std::optional<std::array<int, 2>> leaders) const;

private:
    struct Sums {
        std::map<int, RemainderFit> shooters;
        std::map<std::pair<int, int>, ChaseTotals> chases;  ///< By shooter and hider.

        void add(const Sums& other, double sign);
    };
    struct Solution;

    Solution solve(const Sums& sums, int bots) const;

    /// The matches, dealt into groups that the jackknife leaves out in turn.
    std::array<Sums, 32> groups_;
    std::array<RemainderFit, 2> match_fits_;
    std::array<ChaseTotals, 2> match_progress_;
    Interval possible_;
};

}  // namespace seabattle::stats
