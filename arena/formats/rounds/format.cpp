#include "arena/formats/rounds/format.hpp"

#include <fmt/format.h>

#include <set>

namespace seabattle::formats {
namespace {

class RoundsDirector final : public contest::Director {
public:
    explicit RoundsDirector(const RoundsFormat& format) : format_(format) {}

    std::unique_ptr<Director> clone() const override { return std::make_unique<RoundsDirector>(*this); }
    void add(const model::Plan& plan, const model::MatchRecord& match) override { board_.add(plan, match); }

    bool schedule_next(model::Plan& plan, std::int64_t /*left_over*/) const override {
        return format_.schedule_next_round(plan, board_);
    }

    model::Round pairings_for(const model::Plan& plan,
                              std::span<const contest::BotLoad> loads) const override {
        return format_.pairings_for(plan, board_, loads);
    }

    bool has_more(const model::Plan& plan) const override { return format_.has_more(plan, board_); }
    std::string status(const model::Plan& plan) const override {
        return plan.rounds.empty() ? "" : format_.status(plan);
    }
    std::shared_ptr<const report::Presentation> present(const model::Plan& plan) const override {
        return format_.present(plan, board_);
    }

private:
    const RoundsFormat& format_;
    Scoreboard board_;
};

/// So that a bot which comes back cannot change a result that later rounds were paired from.
void call_off_unplayed(model::Plan& plan, const Scoreboard& board) {
    std::set<std::array<int, 2>> unplayed;
    for (const PairingResult& pairing : board.pairings(plan, plan.rounds.size() - 1)) {
        if (pairing.decision == Decision::pending) {
            unplayed.insert(pairing.bots);
        }
    }
    for (model::Pairing& pairing : plan.rounds.back()) {
        if (unplayed.contains(pairing.bots)) {
            pairing.left = {!plan.bots[pairing.bots[0]].plays(), !plan.bots[pairing.bots[1]].plays()};
        }
    }
}

}  // namespace

std::string RoundsFormat::why_not(contest::Change change, const model::Plan& /*plan*/) const {
    if (change == contest::Change::shards) {
        return fmt::format("{} cannot be sharded, as each round is paired from the one before", name());
    }
    return change == contest::Change::withdrawal
               ? ""
               : fmt::format("--{} extends only a round robin, and the system here is {}",
                             change == contest::Change::more_bots ? "add" : "games", name());
}

std::unique_ptr<contest::Director> RoundsFormat::director(const model::Plan& /*plan*/,
                                                          const games::Game& /*game*/) const {
    return std::make_unique<RoundsDirector>(*this);
}

bool RoundsFormat::schedule_next_round(model::Plan& plan, const Scoreboard& board) const {
    if (!plan.rounds.empty() && calls_off_unplayed()) {
        call_off_unplayed(plan, board);
    }
    return add_round(plan, board);
}

std::string RoundsFormat::status(const model::Plan& plan) const {
    return fmt::format("round {}", plan.rounds.size());
}

bool RoundsFormat::append(model::Plan& plan, model::Round round) {
    if (round.empty()) {
        return false;
    }
    plan.rounds.push_back(std::move(round));
    return true;
}

}  // namespace seabattle::formats
