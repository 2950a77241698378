// The pages that leave the organiser's hands: the standings for everybody, and one entrant's feedback.
// Each is built up from what may be shown, never cut down from the whole report, and neither has a seed.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "arena/model/match_record.hpp"
#include "arena/report/markup.hpp"

namespace seabattle::report {

std::string public_page(const Results& results, const PageHeading& heading);

/// Is fed every match in order, and keeps what one bot may see of them.
class Feedback {
public:
    /// `plan` must outlive it.
    Feedback(const model::Plan& plan, int bot) : plan_(plan), bot_(bot) {}

    void add(const model::MatchRecord& match);

    std::string page(const Results& results, const PageHeading& heading,
                     const std::string& stderr_text) const;

private:
    struct OwnGame {
        std::int64_t id = 0;
        std::array<int, 2> bots{};
        int seat = 0;
        games::GameRecord record;
    };

    Table games_table() const;
    Table own_forfeits_table() const;
    std::string endings_html(const games::Game& game) const;

    const model::Plan& plan_;
    int bot_;
    std::int64_t game_count_ = 0;
    std::deque<OwnGame> latest_;
    std::vector<OwnGame> forfeits_;  ///< The first few for each reason.
};

/// For a bot that never got in.
std::string rejection_page(const model::ExcludedBot& bot, const PageHeading& heading);

}  // namespace seabattle::report
