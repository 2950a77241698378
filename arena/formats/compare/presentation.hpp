// The reports of a comparison, which lead with its verdict, and the exit status that makes it a gate.
#pragma once

#include "arena/formats/compare/test.hpp"
#include "arena/formats/rated_presentation.hpp"

namespace seabattle::formats {

class ComparePresentation final : public RatedPresentation {
public:
    explicit ComparePresentation(const ComparisonResult& result) : result_(result) {}

    std::vector<std::string> description(const report::Results& /*results*/) const override { return {}; }
    std::string progress(const report::Results& results, const std::string& played,
                         const std::string& scheduled) const override;
    report::Headline headline(const report::Results& results) const override;
    std::optional<std::array<int, 2>> rivals(const report::Results& results) const override;
    std::string evidence() const override;
    std::vector<report::Table> tables(const report::Results& results) const override;
    std::vector<report::TableGroup> page_tables(const report::Results& results) const override;
    std::vector<report::Table> short_tables(const report::Results& results) const override;
    Json json(const report::Results& results) const override;
    report::Ending ending(const report::Results& results, const fs::path& folder,
                          bool was_interrupted) const override;

private:
    report::Table test_table(const report::Results& results) const;

    ComparisonResult result_;
};

}  // namespace seabattle::formats
