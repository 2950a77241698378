// The Swiss table, as on a chess wall chart.
#pragma once

#include "arena/formats/rounds/points_table.hpp"
#include "arena/formats/rounds/presentation.hpp"

namespace seabattle::formats {

class SwissPresentation final : public RoundsPresentation {
public:
    SwissPresentation(const model::Plan& plan, RoundsOutcome outcome, int round_count)
        : RoundsPresentation(std::move(outcome)),
          points_(points_table(plan, rounds())),
          round_count_(round_count) {}

    std::string progress(const report::Results& results, const std::string& played,
                         const std::string& scheduled) const override;
    std::vector<report::Table> tables(const report::Results& results) const override;
    std::vector<report::TableGroup> page_tables(const report::Results& results) const override;
    std::vector<report::BracketRound> listed_rounds(const report::Results& results) const override;
    std::vector<report::Table> short_tables(const report::Results& results) const override;
    void add_bot_fields(report::BotTable& table) const override;

private:
    report::Headline victory(const report::Results& results, int champion) const override;
    std::string course_so_far(const report::Results& results) const override;

    std::vector<PointsRow> points_;  ///< By bot.
    int round_count_;
};

}  // namespace seabattle::formats
