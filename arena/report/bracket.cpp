#include "arena/report/bracket.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/formats/rounds/tables.hpp"
#include "arena/report/escape.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {
namespace {

/// The rounds with at most `most_ties` in the bracket, through to the final, even if it is not paired yet.
std::vector<formats::RoundResults> bracket_rounds(const formats::Contest& contest, std::size_t most_ties) {
    std::vector<formats::RoundResults> rounds;
    std::ranges::copy_if(contest.rounds, std::back_inserter(rounds),
                         [](const formats::RoundResults& round) { return round.in_bracket > 0; });
    while (!rounds.empty() && rounds.back().in_bracket > 1) {
        formats::RoundResults next{.in_bracket = rounds.back().in_bracket / 2};
        for (std::size_t pairing = 0; pairing < next.in_bracket; ++pairing) {
            next.pairings.push_back(
                {.bots = {rounds.back().pairings[2 * pairing].winner, rounds.back().pairings[2 * pairing + 1].winner}});
        }
        rounds.push_back(next);
    }
    std::erase_if(rounds, [&](const formats::RoundResults& round) { return round.in_bracket > most_ties; });
    return rounds;
}

std::string side_text(const model::Plan& plan, const formats::PairingResult& pairing, int side) {
    constexpr std::size_t longest_name = 16;
    if (pairing.bots[side] == model::nobody) {
        return pairing.decision == formats::Decision::bye ? "(bye) " : "";
    }
    const std::string points = formats::points_scored(pairing, side);
    return printable(plan.bots[pairing.bots[side]].name, longest_name) + " " +
           (points.empty() ? "" : points + " ");
}

/// Adds one round to the lines. The two sides of a tie lie `gap` lines above and below their winner.
void add_column(std::vector<std::string>& lines, const model::Plan& plan, const formats::RoundResults& round,
                std::size_t gap) {
    std::vector<std::string> labels(lines.size());
    std::vector<std::string> edges(lines.size(), "  ");
    int width = 0;
    for (std::size_t pairing = 0; pairing < round.in_bracket; ++pairing) {
        const std::size_t middle = (4 * pairing + 2) * gap - 1;
        std::fill(&edges[middle - gap], &edges[middle + gap], "│ ");
        edges[middle] = "├ ";
        for (const int side : {0, 1}) {
            const std::size_t line = side == 0 ? middle - gap : middle + gap;
            labels[line] = side_text(plan, round.pairings[pairing], side) + "─";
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

std::string tie_html(const model::Plan& plan, const formats::PairingResult& pairing, bool is_paired) {
    std::string html = "<div class=\"tie\">";
    for (const int side : {0, 1}) {
        const int bot = pairing.bots[side];
        html +=
            fmt::format(R"(<p{}><bdi class="name">{}</bdi><span>{}</span></p>)",
                        bot != model::nobody && bot == pairing.winner ? " class=\"winner\"" : "",
                        bot == model::nobody ? "-" : html_text(plan.bots[bot].name), formats::points_scored(pairing, side));
    }
    return html + fmt::format("<small>{}</small></div>", is_paired ? formats::pairing_remark(pairing) : "");
}

}  // namespace

std::string bracket_text(const Results& results) {
    const std::vector<formats::RoundResults> rounds = bracket_rounds(results.summary.contest, 8);
    if (rounds.empty()) {
        return "";
    }
    std::vector<std::string> lines(4 * rounds.front().in_bracket - 1);
    for (const formats::RoundResults& round : rounds) {
        add_column(lines, results.plan, round, rounds.front().in_bracket / round.in_bracket);
    }
    if (const int winner = rounds.back().pairings.front().winner; winner != model::nobody) {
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
    for (const formats::RoundResults& round : bracket_rounds(results.summary.contest, SIZE_MAX)) {
        html += fmt::format("<div class=\"round\"><h3>{}</h3><div class=\"ties\">", round.title);
        for (std::size_t pairing = 0; pairing < round.pairings.size(); ++pairing) {
            const bool is_for_third = pairing >= round.in_bracket;
            html += fmt::format("<div class=\"{}\">{}{}</div>", is_for_third ? "third" : "slot",
                                is_for_third ? "<h3>" + round.pairings[pairing].title + "</h3>" : "",
                                tie_html(results.plan, round.pairings[pairing], !round.title.empty()));
        }
        html += "</div></div>";
    }
    return html.empty() ? "" : "<div class=\"bracket\">" + html + "</div>";
}

}  // namespace seabattle::report
