// Ends a tournament once its curves, such as the duel's survivors, are known well enough.
#pragma once

#include <cstdint>
#include <optional>

#include "arena/model/match_record.hpp"
#include "arena/model/plan.hpp"
#include "arena/stats/measures.hpp"

namespace seabattle::formats {

struct CurvePrecision {
    double half_width = 0;
    double confidence = 0.95;
};
/// Whether the game has a curve about its sides, without which a CurveTest never finishes.
bool has_side_curve(const games::Game& game);

/// Finishes once every mean of every curve about a side is known well enough.
class CurveTest {
public:
    /// `game` must outlive the test.
    CurveTest(const games::Game& game, const CurvePrecision& precision);

    /// Takes matches in schedule order. Ignores those that come after the finish.
    void add(const model::MatchRecord& match);

    bool finished() const { return finished_; }

    /// The largest half width among the means; nothing until each has one.
    std::optional<double> half_width() const;

private:
    CurvePrecision precision_;
    stats::Measurer measurer_;
    std::int64_t matches_ = 0;
    bool finished_ = false;
};

}  // namespace seabattle::formats
