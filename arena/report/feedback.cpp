#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "arena/report/entrant_view.hpp"
#include "arena/report/escape.hpp"
#include "arena/report/figures.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/presentation.hpp"
#include "arena/report/publishing.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {
namespace {

constexpr std::size_t most_games_listed = 5'000;
constexpr int forfeits_for_a_reason = 20;
constexpr std::size_t losses_drawn = 6;

std::string pre_html(const std::string& lines) {
    return "<pre class=\"scroller\" tabindex=\"0\">" + html_lines(lines) + "</pre>";
}

std::string standing_text(const Results& results, int bot) {
    const stats::BotSummary& own = results.summary.bots[bot];
    const Headline standing = bot_standing(results, bot);
    const std::string words = printable(results.plan.bots[bot].name_with_version()) + " " + standing.whole();
    return !results.plan.bots[bot].is_ranked() || own.games() == 0
               ? words + "."
               : fmt::format("{}, and has played {}, with {}.", words, counted(own.games(), "game"),
                             counted(own.forfeit_count(), "forfeit"));
}

}  // namespace

void Feedback::add(const model::MatchRecord& match) {
    if (match.bots[0] != bot_ && match.bots[1] != bot_) {
        return;
    }
    const int seat = match.bots[0] == bot_ ? 0 : 1;
    for (std::int64_t id = match.first_game; const games::GameRecord& record : match.games) {
        latest_.push_back({id++, match.bots, seat, seen_from(seat, record)});
        ++game_count_;
        if (record.outcome.is_forfeit_by(seat) && record.outcome.reason != Reason::abandoned &&
            std::ranges::count(forfeits_, record.outcome.reason, [](const OwnGame& game) {
                return game.record.outcome.reason;
            }) < forfeits_for_a_reason) {
            forfeits_.push_back(latest_.back());
        }
        if (latest_.size() > most_games_listed) {
            latest_.pop_front();
        }
    }
}

Table Feedback::games_table() const {
    Table table{"games",
                "Games",
                {{"id", "Id", Role::game_id},
                 {"opponent", "Against", Role::opponent},
                 {"first", "First move", Role::text},
                 {"result", "Result", Role::text},
                 {"reason", "How", Role::text}}};
    for (const OwnGame& game : latest_) {
        const games::Outcome& outcome = game.record.outcome;
        const bool won = outcome.winner == game.seat;
        table.rows.push_back(
            {plan_.bots[bot_].name,
             {std::to_string(game.id), printable(plan_.bots[game.bots[1 - game.seat]].name),
              game.record.first == game.seat ? "yours" : "theirs",
              plan_.is_void(game.bots)                        ? "void"
              : won                                           ? "won"
              : outcome.winner || outcome.is_double_forfeit() ? "lost"
                                                              : "drawn",
              std::string(won && is_forfeit(outcome.reason) ? "they forfeited"
                                                            : reason_name(outcome.reason))}});
    }
    if (game_count_ > std::ssize(latest_)) {
        table.legend = {{"", fmt::format("These are the last {} of {}.", with_commas(std::ssize(latest_)),
                                         counted(game_count_, "game"))}};
    }
    return table;
}

Table Feedback::own_forfeits_table() const {
    Table table{"forfeits",
                "Forfeits",
                {{"id", "Id", Role::game_id},
                 {"reason", "Reason", Role::text},
                 {"detail", "What went wrong", Role::text}}};
    table.legend = {{"", fmt::format("The first {} for each reason.", forfeits_for_a_reason)}};
    for (const OwnGame& game : forfeits_) {
        const games::Outcome& outcome = game.record.outcome;
        const std::string& line = game.record.offending_line;
        table.rows.push_back(
            {plan_.bots[bot_].name,
             {std::to_string(game.id), std::string(reason_name(outcome.reason)),
              printable(outcome.detail + (line.empty() ? "" : ". Its reply was: " + line))}});
    }
    return table;
}

std::string Feedback::endings_html(const games::Game& game) const {
    std::string html;
    std::set<int> winners;
    for (auto own = latest_.rbegin(); own != latest_.rend() && winners.size() < losses_drawn; ++own) {
        const games::Outcome& outcome = own->record.outcome;
        if (outcome.winner == 1 - own->seat && !is_forfeit(outcome.reason) &&
            winners.insert(own->bots[1 - own->seat]).second) {
            const std::array names{printable(plan_.bots[own->bots[0]].name),
                                   printable(plan_.bots[own->bots[1]].name)};
            html += fmt::format("<div><h3>Game {}</h3>{}</div>", own->id,
                                pre_html(game.replay_frames(own->record, names, {}).back()));
        }
    }
    return html.empty()
               ? ""
               : section_html("losses", "How some losses ended", "<div class=\"tiles\">" + html + "</div>");
}

std::string Feedback::page(const Results& results, const PageHeading& heading,
                           const std::string& stderr_text) const {
    const std::string& name = plan_.bots[bot_].name;
    const bool has_ranks = results.presentation->assessment(results).columns.empty();
    std::string html = has_ranks ? table_section_html(for_entrant(leaderboard_table(results), name)) : "";
    for (const Table& table : entrant_tables(results, name, bot_, own_forfeits_table())) {
        html += table_section_html(table);
    }
    html += endings_html(*results.game);
    html += section_html(
        "stderr", "Stderr",
        stderr_text.empty() ? hint_html("The bot wrote nothing to stderr.") : pre_html(stderr_text));
    html += table_section_html(games_table());
    return plain_page(heading,
                      "<p class=\"explanation\">" + html_text(standing_text(results, bot_)) + "</p>" +
                          hint_html("Rules " + plan_.settings.rules_name) + state_html(results),
                      html);
}

std::string rejection_page(const model::ExcludedBot& bot, const PageHeading& heading) {
    return plain_page(heading, "<p class=\"explanation\">" + html_text(bot.name) + " did not play.</p>",
                      section_html("why", "Why", "<p>" + html_text(bot.cause) + "</p>"));
}

}  // namespace seabattle::report
