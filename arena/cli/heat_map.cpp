#include "arena/cli/heat_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "arena/games/battleship/drawing.hpp"
#include "bots/inference/partial_fleet.hpp"
#include "bots/inference/posterior.hpp"
#include "protocol/board.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

bool proves_no_fleet_fits(inference::Evidence& evidence, std::span<const Event> events) {
    evidence.reset();
    evidence.hear(events);
    bool found = false;
    long work = 2'000'000;
    if (inference::for_each_fleet(evidence, work,
                                  [&](std::span<const int> /*berths*/) { return !(found = true); })) {
        return true;
    }
    if (found) {
        return false;
    }
    const std::optional<inference::Posterior> counted = inference::count_exactly(evidence);
    return counted && counted->fleets == 0;
}

[[noreturn]] void blame_first_impossible(inference::Evidence& evidence, std::span<const Event> events) {
    const Rules& rules = evidence.rules();
    std::vector<std::size_t> ends;
    for (std::size_t end = 0; end < events.size();) {
        ends.push_back(end += inference::report_length(rules, events.subspan(end)));
    }
    const auto blamed = std::partition_point(ends.begin(), ends.end() - 1, [&](std::size_t end) {
        return !proves_no_fleet_fits(evidence, events.first(end));
    });
    const std::size_t first = blamed == ends.begin() ? 0 : *(blamed - 1);
    if (*blamed - first > 1) {
        throw InputError(fmt::format(
            "no fleet fits this position: the salvo of shots {} to {}, from {}, makes it impossible",
            first + 1, *blamed, cell_name(events[first].cell)));
    }
    throw InputError(fmt::format("no fleet fits this position: shot {} ({}) makes it impossible", first + 1,
                                 games::describe_event(rules, events[first])));
}

Tint tint_of_heat(double share_of_best) {
    constexpr std::array tints{Tint::blue, Tint::blue, Tint::cyan, Tint::cyan, Tint::yellow};
    return share_of_best > 0.95 ? Tint::red : tints[static_cast<int>(share_of_best * tints.size())];
}

std::string heat_text(const Analysis& analysis, int index, double best, Style style) {
    const char seen = analysis.marks[index];
    const double chance = analysis.chances[index];
    if (seen != mark::open || chance == 0) {
        const bool ship = seen == mark::hit || seen == mark::ship;
        return style.paint(ship ? Tint::bold : Tint::dim,
                           fmt::format("{:>3}", seen == mark::open ? mark::too_close : seen));
    }
    const long percent = std::clamp(std::lround(100 * chance), 1L, chance < 1 ? 99L : 100L);
    const std::string number = fmt::format("{}{}", chance >= best && percent < 100 ? ">" : "", percent);
    return style.paint(tint_of_heat(chance / best), fmt::format("{:>3}", number));
}

}  // namespace

Analysis analyze_position(const Rules& rules, std::span<const Event> events) {
    const inference::Chart chart(rules);
    inference::Evidence evidence(chart);
    evidence.hear(events);
    const inference::Posterior posterior = inference::infer(evidence);
    if (posterior.fleets == 0) {
        if (!posterior.exact || events.empty()) {
            throw std::runtime_error(
                "found no fleet that fits this position, and it is too large to prove that none does");
        }
        blame_first_impossible(evidence, events);
    }
    Board board(rules);
    for (const Event& event : events) {
        if (event.target() == 1) {
            board.apply(event);
        }
    }
    Analysis analysis{posterior.exact, posterior.fleets, posterior.samples, posterior.effective_samples};
    analysis.marks = board.marks();
    double best = 0;
    for (int index = 0; index < rules.cell_count(); ++index) {
        analysis.chances.push_back(std::min(1.0, posterior.covering[index] / posterior.fleets));
        if (board.can_fire_at(rules.cell(index)) && analysis.chances.back() > best) {
            best = analysis.chances.back();
            analysis.best = rules.cell(index);
        }
    }
    return analysis;
}

std::string fleets_text(const Analysis& analysis) {
    std::string whole = fmt::format("{:.0f}", std::max(analysis.fleets, 1.0));
    if (analysis.exact || whole.size() <= 3) {
        return whole;
    }
    const std::string rounded = fmt::format("{:.2e}", analysis.fleets);
    const int zeros = std::stoi(rounded.substr(rounded.find('e') + 1)) - 2;
    return rounded.front() + rounded.substr(2, 2) + std::string(zeros, '0');
}

std::string draw_heat_map(const Rules& rules, const Analysis& analysis, Style style) {
    const double best = analysis.best ? analysis.chances[rules.index(*analysis.best)] : 1;
    const std::string_view gap = rules.width <= 19 ? " " : "";
    std::string text = "  ";
    for (int x = 0; x < rules.width; ++x) {
        text += fmt::format("{}{:>3}", gap, static_cast<char>('A' + x));
    }
    for (int y = 0; y < rules.height; ++y) {
        text += fmt::format("\n{:2}", y + 1);
        for (int x = 0; x < rules.width; ++x) {
            text.append(gap).append(heat_text(analysis, rules.index({x, y}), best, style));
        }
    }
    text += '\n';
    text += style.paint(Tint::dim, "Chance of a ship, in %.  > likeliest  o miss  x hit  # sunk  - no ship");
    if (analysis.exact) {
        const auto fleets = static_cast<std::int64_t>(analysis.fleets);
        text += fmt::format("\nExactly {} {}.\n", counted(fleets, "fleet"), fleets == 1 ? "fits" : "fit");
    } else {
        text += fmt::format("\nAbout {:.3g} fleets fit. These are estimates, from {} worth {} independent.\n",
                            analysis.fleets, counted(analysis.samples, "sample"),
                            with_commas(std::llround(analysis.effective_samples)));
    }
    return text + (analysis.best
                       ? fmt::format("Best shot: {} ({:.1f}%)\n", cell_name(*analysis.best), 100 * best)
                       : "No ship is left to find.\n");
}

std::string heat_map(const Rules& rules, std::span<const Event> events, Style style) {
    return draw_heat_map(rules, analyze_position(rules, events), style);
}

}  // namespace seabattle::cli
