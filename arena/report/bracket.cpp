#include "arena/report/bracket.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "arena/report/escape.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {
namespace {

/// Which line of the text each side is on. A side that comes from an earlier pairing lies halfway between the
/// sides of that one, and every other has a line to itself.
class BracketLayout {
public:
    explicit BracketLayout(std::span<const BracketRound> rounds) {
        for (const BracketRound& round : rounds) {
            lines_.emplace_back(round.pairings.size());
        }
        place(rounds.size() - 1, 0);
    }

    std::size_t height() const { return next_line_ - 1; }
    std::array<std::size_t, 2> sides(std::size_t round, std::size_t pairing) const {
        return lines_[round][pairing];
    }
    std::size_t middle(std::size_t round, std::size_t pairing) const {
        return (lines_[round][pairing][0] + lines_[round][pairing][1]) / 2;
    }

private:
    std::size_t place(std::size_t round, std::size_t pairing) {
        const bool halves = round > 0 && lines_[round - 1].size() > lines_[round].size();
        for (const std::size_t side : {0, 1}) {
            const bool is_fed = halves || (round > 0 && side == 1);
            lines_[round][pairing][side] =
                is_fed ? place(round - 1, halves ? 2 * pairing + side : pairing) : (next_line_ += 2) - 2;
        }
        return middle(round, pairing);
    }

    std::vector<std::vector<std::array<std::size_t, 2>>> lines_;
    std::size_t next_line_ = 0;
};

std::string side_text(const BracketPairing& pairing, const BracketSide& side) {
    constexpr std::size_t longest_name = 16;
    if (side.name.empty()) {
        return pairing.is_bye ? "(bye) " : "";
    }
    return printable(side.name, longest_name) + " " + (side.points.empty() ? "" : side.points + " ");
}

void add_column(std::vector<std::string>& lines, const BracketLayout& layout, const BracketRound& round,
                std::size_t number) {
    std::vector<std::string> labels(lines.size());
    std::vector<std::string> edges(lines.size(), "  ");
    int width = 0;
    for (std::size_t index = 0; index < round.pairings.size(); ++index) {
        const std::array<std::size_t, 2> ends = layout.sides(number, index);
        std::fill(&edges[ends[0]], &edges[ends[1]], "│ ");
        edges[layout.middle(number, index)] = "├ ";
        for (const int side : {0, 1}) {
            labels[ends[side]] = side_text(round.pairings[index], round.pairings[index].sides[side]) + "─";
            edges[ends[side]] = side == 0 ? "┐ " : "┘ ";
            width = std::max(width, display_width(labels[ends[side]]));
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

std::string pairing_html(const BracketPairing& pairing) {
    std::string html = pairing.is_bye ? R"(<div class="pairing bye">)" : R"(<div class="pairing">)";
    for (const BracketSide& side : pairing.sides) {
        html +=
            fmt::format(R"(<p{}{}><bdi class="name">{}</bdi><span>{}</span></p>)",
                        side.is_winner ? " class=\"winner\"" : "", side.is_withdrawn ? " data-withdrawn" : "",
                        side.name.empty() ? "-" : html_text(side.name), side.points);
    }
    return html + fmt::format("<small>{}</small></div>", html_text(pairing.remark));
}

}  // namespace

std::string bracket_text(const Bracket& bracket) {
    const std::span<const BracketRound> rounds =
        std::span(bracket.rounds).last(std::min<std::size_t>(bracket.rounds.size(), 4));
    const BracketLayout layout(rounds);
    std::vector<std::string> lines(layout.height());
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        add_column(lines, layout, rounds[round], round);
    }
    for (const BracketSide& side : rounds.back().pairings.front().sides) {
        lines[layout.middle(rounds.size() - 1, 0)] += side.is_winner ? printable(side.name) : "";
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return text;
}

std::string bracket_html(const Bracket& bracket) {
    std::string html = "<div class=\"bracket\">";
    for (auto round = bracket.rounds.begin(); round != bracket.rounds.end(); ++round) {
        const bool goes_straight =
            round + 1 != bracket.rounds.end() && round[1].pairings.size() == round->pairings.size();
        html += fmt::format(R"(<div class="round{}"><h3>{}</h3><div class="pairings">)",
                            goes_straight ? " straight" : "", html_text(round->title));
        for (const BracketPairing& pairing : round->pairings) {
            html += "<div class=\"slot\">" + pairing_html(pairing) + "</div>";
        }
        if (round->aside) {
            html += fmt::format(R"(<div class="third"><h3>{}</h3>{}</div>)", html_text(round->aside->title),
                                pairing_html(*round->aside));
        }
        html += "</div></div>";
    }
    return html + "</div>";
}

std::string pairings_html(const BracketRound& round) {
    std::string html;
    for (BracketPairing pairing : round.pairings) {
        if (!pairing.title.empty() && pairing.title != round.title) {
            pairing.remark = pairing.title + (pairing.remark.empty() ? "" : ", ") + pairing.remark;
        }
        html += pairing_html(pairing);
    }
    return "<div class=\"ties\">" + html + "</div>";
}

}  // namespace seabattle::report
