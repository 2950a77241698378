// The gradebook: the grades as a table, as JSON and as sheets.
#pragma once

#include "arena/formats/grades/rows.hpp"
#include "arena/formats/rated_presentation.hpp"

namespace seabattle::formats {

class Gradebook final : public RatedPresentation {
public:
    Gradebook(std::vector<Grade> grades, GradesState state)
        : grades_(std::move(grades)), state_(std::move(state)) {}

    report::Headline headline(const report::Results& results) const override;
    std::optional<std::array<int, 2>> rivals(const report::Results& /*results*/) const override {
        return std::nullopt;
    }
    std::string standing_of(const report::Results& results, int bot) const override;
    std::vector<report::TableGroup> page_tables(const report::Results& results) const override;
    std::optional<report::BracketRound> round_in_play(const report::Results& /*results*/) const override {
        return std::nullopt;
    }
    std::vector<report::Table> short_tables(const report::Results& results) const override;
    bool has_public_ranking() const override { return false; }
    report::Table assessment(const report::Results& results) const override;
    std::map<std::string, std::string> files(const report::Results& results) const override;
    std::string text(const report::Results& results, const fs::path& folder, Style style) const override;
    Json json(const report::Results& results) const override;
    report::Ending ending(const report::Results& results, const fs::path& folder,
                          bool was_interrupted) const override;

private:
    report::Table table_of(const report::Results& results, const std::vector<GradeRow>& rows) const;

    std::vector<Grade> grades_;
    GradesState state_;
};

}  // namespace seabattle::formats
