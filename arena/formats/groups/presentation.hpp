// The groups' tables, ahead of the knockout's.
#pragma once

#include "arena/formats/groups/pairing.hpp"
#include "arena/formats/knockout/presentation.hpp"

namespace seabattle::formats {

class GroupsPresentation final : public KnockoutPresentation {
public:
    GroupsPresentation(RoundsOutcome outcome, std::vector<Group> groups)
        : KnockoutPresentation(std::move(outcome)), groups_(std::move(groups)) {}

    std::vector<report::Table> tables(const report::Results& results) const override;
    std::vector<report::TableGroup> page_tables(const report::Results& results) const override;
    std::vector<report::BracketRound> listed_rounds(const report::Results& results) const override;
    std::vector<report::Table> short_tables(const report::Results& results) const override;
    void add_bot_fields(report::BotTable& table) const override;

private:
    std::vector<report::Table> group_tables(const model::Plan& plan) const;

    std::vector<Group> groups_;
};

}  // namespace seabattle::formats
