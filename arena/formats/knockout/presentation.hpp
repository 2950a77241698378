// A knockout's rounds and bracket, and how its final was won.
#pragma once

#include "arena/formats/rounds/presentation.hpp"

namespace seabattle::formats {

class KnockoutPresentation : public RoundsPresentation {
public:
    using RoundsPresentation::RoundsPresentation;

    std::vector<report::Table> tables(const report::Results& results) const override;
    std::vector<report::Bracket> brackets(const report::Results& results) const override;

private:
    report::Headline victory(const report::Results& results, int champion) const override;

    /// Without those before the knockout.
    std::vector<RoundResults> bracket_rounds() const;
};

/// `occasion` is such as `the final`.
report::Headline final_headline(const model::Plan& plan, const PairingResult& pairing, int champion,
                                std::string_view occasion);

}  // namespace seabattle::formats
