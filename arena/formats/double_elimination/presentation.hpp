// The rounds of a double elimination, and its two brackets and grand final.
#pragma once

#include "arena/formats/rounds/presentation.hpp"

namespace seabattle::formats {

class DoubleEliminationPresentation final : public RoundsPresentation {
public:
    using RoundsPresentation::RoundsPresentation;

    std::vector<report::Table> tables(const report::Results& results) const override;
    std::vector<report::Bracket> brackets(const report::Results& results) const override;

private:
    report::Headline victory(const report::Results& results, int champion) const override;
    bool can_still_win(int bot) const override;
    bool needs_winners() const override { return true; }
};

}  // namespace seabattle::formats
