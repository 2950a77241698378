// The gradebook: one row for each bot that was graded or rejected, by name.
#pragma once

#include "arena/formats/grades/grading.hpp"
#include "arena/formats/rated_presentation.hpp"

namespace seabattle::formats {

class Gradebook final : public RatedPresentation {
public:
    explicit Gradebook(std::vector<Grade> grades) : grades_(std::move(grades)) {}

    report::Table assessment(const report::Results& results) const override;
    std::map<std::string, std::string> files(const report::Results& results) const override;
    std::string text(const report::Results& results, const fs::path& folder, Style style) const override;
    Json json(const report::Results& results) const override;
    report::Ending ending(const report::Results& results, const fs::path& folder,
                          bool was_interrupted) const override;

private:
    std::vector<Grade> grades_;
};

}  // namespace seabattle::formats
