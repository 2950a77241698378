#include "arena/report/bracket.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/report/contest.hpp"
#include "arena/report/escape.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {
namespace {

/// The rounds with at most `most_ties` in the bracket, through to the final, even if it is not paired yet.
std::vector<stats::RoundResults> bracket_rounds(const stats::Contest& contest, std::size_t most_ties) {
    std::vector<stats::RoundResults> rounds;
    std::ranges::copy_if(contest.rounds, std::back_inserter(rounds),
                         [](const stats::RoundResults& round) { return round.in_bracket > 0; });
    while (!rounds.empty() && rounds.back().in_bracket > 1) {
        stats::RoundResults next{.in_bracket = rounds.back().in_bracket / 2};
        for (std::size_t tie = 0; tie < next.in_bracket; ++tie) {
            next.ties.push_back(
                {.bots = {rounds.back().ties[2 * tie].winner, rounds.back().ties[2 * tie + 1].winner}});
        }
        rounds.push_back(next);
    }
    std::erase_if(rounds, [&](const stats::RoundResults& round) { return round.in_bracket > most_ties; });
    return rounds;
}

std::string side_text(const model::Plan& plan, const stats::Tie& tie, int side) {
    constexpr std::size_t longest_name = 16;
    if (tie.bots[side] == model::nobody) {
        return tie.decision == stats::Decision::bye ? "(bye) " : "";
    }
    const std::string points = tie_points(tie, side);
    return printable(plan.bots[tie.bots[side]].name, longest_name) + " " +
           (points.empty() ? "" : points + " ");
}

/// Adds one round to the lines. The two sides of a tie lie `gap` lines above and below their winner.
void add_column(std::vector<std::string>& lines, const model::Plan& plan, const stats::RoundResults& round,
                std::size_t gap) {
    std::vector<std::string> labels(lines.size());
    std::vector<std::string> edges(lines.size(), "  ");
    int width = 0;
    for (std::size_t tie = 0; tie < round.in_bracket; ++tie) {
        const std::size_t middle = (4 * tie + 2) * gap - 1;
        std::fill(&edges[middle - gap], &edges[middle + gap], "│ ");
        edges[middle] = "├ ";
        for (const int side : {0, 1}) {
            const std::size_t line = side == 0 ? middle - gap : middle + gap;
            labels[line] = side_text(plan, round.ties[tie], side) + "─";
            edges[line] = side == 0 ? "┐ " : "┘ ";
            width = std::max(width, display_width(labels[line]));
        }
    }
    for (std::size_t line = 0; line < lines.size(); ++line) {
        lines[line] += labels[line];
        for (int column = display_width(labels[line]); column < width; ++column) {
            lines[line] += labels[line].empty() ? " " : "─";
        }
        lines[line] += edges[line];
    }
}

std::string tie_html(const model::Plan& plan, const stats::Tie& tie, bool is_paired) {
    std::string html = "<div class=\"tie\">";
    for (const int side : {0, 1}) {
        const int bot = tie.bots[side];
        html +=
            fmt::format(R"(<p{}><bdi class="name">{}</bdi><span>{}</span></p>)",
                        bot != model::nobody && bot == tie.winner ? " class=\"winner\"" : "",
                        bot == model::nobody ? "-" : html_text(plan.bots[bot].name), tie_points(tie, side));
    }
    return html + fmt::format("<small>{}</small></div>", is_paired ? tie_remark(tie) : "");
}

}  // namespace

std::string bracket_text(const Results& results) {
    const std::vector<stats::RoundResults> rounds = bracket_rounds(results.summary.contest, 8);
    if (rounds.empty()) {
        return "";
    }
    std::vector<std::string> lines(4 * rounds.front().in_bracket - 1);
    for (const stats::RoundResults& round : rounds) {
        add_column(lines, results.plan, round, rounds.front().in_bracket / round.in_bracket);
    }
    if (const int winner = rounds.back().ties.front().winner; winner != model::nobody) {
        lines[lines.size() / 2] += printable(results.plan.bots[winner].name);
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return text;
}

std::string bracket_html(const Results& results) {
    std::string html;
    for (const stats::RoundResults& round : bracket_rounds(results.summary.contest, SIZE_MAX)) {
        html += fmt::format("<div class=\"round\"><h3>{}</h3><div class=\"ties\">", round.title);
        for (std::size_t tie = 0; tie < round.ties.size(); ++tie) {
            const bool is_for_third = tie >= round.in_bracket;
            html += fmt::format("<div class=\"{}\">{}{}</div>", is_for_third ? "third" : "slot",
                                is_for_third ? "<h3>" + round.ties[tie].title + "</h3>" : "",
                                tie_html(results.plan, round.ties[tie], !round.title.empty()));
        }
        html += "</div></div>";
    }
    return html.empty() ? "" : "<div class=\"bracket\">" + html + "</div>";
}

}  // namespace seabattle::report
