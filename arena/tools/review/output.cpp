#include "arena/tools/review/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/report/figures.hpp"
#include "arena/report/leaderboard_json.hpp"
#include "arena/tools/analyze/heat_map.hpp"
#include "protocol/board.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

constexpr std::string_view review_caveat =
    "Chances assume a uniform fleet: every legal one that fits the shots is taken as equally likely. Against "
    "an "
    "opponent with habits, other cells may be better. And the likeliest cell is not always the best shot: "
    "another "
    "may rule out more, and so sink the fleet sooner.";

constexpr std::array<std::string_view, phase_count> phase_titles{"Searching", "Finishing ships",
                                                                 "The endgame", "Firing around sunk ships"};

constexpr std::array<std::string_view, phase_count> phase_advice{
    "With no wounded ship to follow, fire where the ships afloat have the most ways to lie.",
    "After a hit, fire beside it until the ship sinks: along a line of hits, and where it has the most room.",
    "When few ships are left, skip the gaps that are too small for any of them.",
    "Once a ship has sunk, stop following its hits. Where the board leaves them as x, the events say that it "
    "sank."};

std::string_view name_of(Phase phase) {
    return phase_names[static_cast<int>(phase)];
}

std::string wrapped(std::string_view sentences) {
    constexpr std::size_t columns = 100;
    std::string text(sentences);
    for (std::size_t start = 0;
         text.size() - start > columns && text.rfind(' ', start + columns) + 1 > start;) {
        start = text.rfind(' ', start + columns) + 1;
        text[start - 1] = '\n';
    }
    return text + "\n";
}

std::string chance_text(const ReviewedShot& shot, double chance) {
    return !shot.map ? "-" : fmt::format("{}{:.1f}%", shot.map->exact ? "" : "~", 100 * chance);
}

std::string worst_text(const std::vector<FoundShot>& worst, const Rules& rules,
                       const std::function<std::string(const FoundShot&)>& title, Style style) {
    std::string text;
    for (const FoundShot& found : worst) {
        const ReviewedShot& shot = found.shot;
        text += fmt::format(
            "\n{}\n{}",
            style.paint(Tint::bold, fmt::format("{} fired at {} ({}), where {} had {}", title(found),
                                                cell_name(shot.cell), chance_text(shot, shot.chance),
                                                cell_name(shot.best), chance_text(shot, shot.best_chance))),
            heat_grid_text(rules, *shot.map, style));
    }
    return text;
}

ReviewSummary summary_of(const GameReview& review, std::optional<int> seat = std::nullopt) {
    std::vector<ReviewedShot> shots = review.shots;
    std::erase_if(shots, [&](const ReviewedShot& shot) { return seat.value_or(shot.by) != shot.by; });
    ReviewSummary summary;
    summary.add_game(review.id, shots);
    return summary;
}

std::string shots_table(const GameReview& review, Style style) {
    std::vector<std::vector<std::string>> rows{{"Move", "By", "Shot", "Result", "Chance", "Best", "At", ""}};
    for (const ReviewedShot& shot : review.shots) {
        rows.push_back({std::to_string(shot.move), printable(review.names[shot.by], 30), cell_name(shot.cell),
                        std::string(result_name(shot.result)) +
                            (shot.sunk_ship.empty() ? "" : " " + printable(shot.sunk_ship, 30)),
                        chance_text(shot, shot.chance), chance_text(shot, shot.best_chance),
                        shot.map && shot.best != shot.cell ? cell_name(shot.best) : "",
                        shot.is_impossible ? style.paint(Tint::red, "could not have hit") : ""});
    }
    const bool is_sampled = std::ranges::any_of(
        review.shots, [](const ReviewedShot& shot) { return shot.map && !shot.map->exact; });
    return format_table(rows, "rlllrrl", style) +
           (is_sampled ? "~ is an estimate, good to a point or two; --exact counts more.\n" : "");
}

std::string seat_text(const GameReview& review, int seat) {
    const ReviewSummary summary = summary_of(review, seat);
    std::vector<std::string> wastes;
    double impossible = 0;
    for (const Phase phase : summary.phases_to_mend()) {
        wastes.push_back(fmt::format("{} {:.1f}", name_of(phase), summary.of(phase).waste.part()));
        impossible += summary.of(phase).impossible.part();
    }
    const auto shots = std::ranges::count(review.shots, seat, &ReviewedShot::by);
    return shots == 0 ? ""
                      : fmt::format("{}: {}, of which {:.0f} could not have hit. Wasted: {}\n",
                                    printable(review.names[seat]), counted(shots, "shot"), impossible,
                                    fmt::join(wastes, ", "));
}

std::string per_game(const stats::Mean& mean) {
    const std::optional<stats::Interval> interval = mean.interval();
    return fmt::format("{:.1f}{}", *mean.value(),
                       interval ? fmt::format(" ± {:.1f}", interval->half_width()) : "");
}

Json shot_json(const ReviewedShot& shot) {
    const auto if_known = [&](Json value) { return shot.map ? std::move(value) : Json(); };
    return {{"move", shot.move},
            {"by", shot.by},
            {"cell", shot.cell},
            {"result", result_name(shot.result)},
            {"chance", if_known(shot.chance)},
            {"best_chance", if_known(shot.best_chance)},
            {"best", if_known(shot.best)},
            {"exact", shot.map && shot.map->exact},
            {"impossible", shot.is_impossible},
            {"phase", name_of(shot.phase)}};
}

Json worst_json(const std::vector<FoundShot>& worst, const Rules& rules) {
    Json list = Json::array();
    for (const FoundShot& found : worst) {
        Json& entry = list.emplace_back(Json{{"id", found.game}});
        entry.update(shot_json(found.shot));
        const Json map = heat_map_json(rules, *found.shot.map);
        for (const char* field : {"board", "sunk_board", "sunk", "afloat", "probability"}) {
            entry[field] = map[field];
        }
    }
    return list;
}

constexpr std::string_view waste_legend =
    "A shot with half the best chance on the board counts as half wasted.\n";

}  // namespace

std::string review_text(const GameReview& review, std::size_t worst, Style style) {
    const games::Outcome& outcome = review.outcome;
    const std::string heading =
        fmt::format("Game {}, {} rules: {} against {}; {} ({})\n\n", review.id, review.rules.name,
                    printable(review.names[0]), printable(review.names[1]),
                    outcome.winner ? printable(review.names[*outcome.winner]) + " wins" : "nobody wins",
                    reason_name(outcome.reason));
    if (review.shots.empty()) {
        return heading + "There is no shot to review.\n";
    }
    const auto title = [&](const FoundShot& found) {
        return fmt::format("Move {}: {}", found.shot.move, printable(review.names[found.shot.by]));
    };
    return fmt::format("{}{}{}\n{}{}{}\n{}", heading, shots_table(review, style),
                       worst_text(summary_of(review).worst(worst), review.rules, title, style),
                       seat_text(review, 0), seat_text(review, 1), waste_legend, wrapped(review_caveat));
}

std::string review_text(const BotReview& review, std::size_t worst, Style style) {
    const ReviewSummary& summary = review.summary;
    const std::array<Phase, phase_count> order = summary.phases_to_mend();
    std::vector<std::vector<std::string>> rows{
        {"A game", "Shots", "Wasted", "Could not hit", "Mean chance", "Best"}};
    for (const Phase phase : order) {
        const PhaseSummary& sums = summary.of(phase);
        rows.push_back({std::string(phase_titles[static_cast<int>(phase)]),
                        fmt::format("{:.1f}", *sums.shots.value()), per_game(sums.waste),
                        per_game(sums.impossible), report::percent(sums.chance.value()),
                        report::percent(sums.best_chance.value())});
    }
    const auto first = static_cast<int>(order.front());
    const auto title = [](const FoundShot& found) {
        return fmt::format("Game {}, move {}: it", found.game, found.shot.move);
    };
    return fmt::format(
        "{}, {} rules: {} of its {}\n{}\n{}{}\n{}\n{}", printable(review.name), review.rules.name,
        with_commas(summary.games), counted(review.games_found, "game"),
        worst_text(summary.worst(worst, order.front()), review.rules, title, style),
        format_table(rows, "lr", style), waste_legend, wrapped(review_caveat),
        summary.of(order.front()).waste.value() < 1
            ? "It wastes under a shot a game in each phase, so look to its hiding: seabattle bench --hiding\n"
            : fmt::format("{}\n{}\n",
                          style.paint(Tint::bold, "Mend first: " + lower_case(phase_titles[first])),
                          phase_advice[first]));
}

Json review_json(const GameReview& review, std::size_t worst) {
    Json shots = Json::array();
    std::ranges::transform(review.shots, std::back_inserter(shots), shot_json);
    return {{"id", review.id},
            {"rules", review.rules.name},
            {"bots", review.names},
            {"winner", or_null(review.outcome.winner)},
            {"reason", reason_name(review.outcome.reason)},
            {"shots", shots},
            {"worst", worst_json(summary_of(review).worst(worst), review.rules)},
            {"caveat", review_caveat}};
}

Json review_json_with_maps(const GameReview& review, std::size_t worst) {
    Json maps = Json::array();
    const ReviewedShot* before = nullptr;
    for (const ReviewedShot& shot : review.shots) {
        if (shot.map && (before == nullptr || before->move != shot.move || before->by != shot.by)) {
            std::vector<double> chances(shot.map->chances.size());
            for (std::size_t cell = 0; cell < chances.size(); ++cell) {
                chances[cell] =
                    shot.map->marks[cell] == mark::open ? report::rounded(shot.map->chances[cell]) : 0;
            }
            maps.push_back({{"move", shot.move}, {"by", shot.by}, {"chances", chances}});
        }
        before = &shot;
    }
    Json json = review_json(review, worst);
    json["maps"] = std::move(maps);
    return json;
}

Json review_json(const BotReview& review, std::size_t worst) {
    const ReviewSummary& summary = review.summary;
    const std::array<Phase, phase_count> order = summary.phases_to_mend();
    Json phases = Json::array();
    for (const Phase phase : order) {
        const PhaseSummary& sums = summary.of(phase);
        const std::optional<stats::Interval> interval = sums.waste.interval();
        phases.push_back({{"phase", name_of(phase)},
                          {"shots", or_null(sums.shots.value())},
                          {"wasted", or_null(sums.waste.value())},
                          {"wasted_low", interval ? Json(std::max(interval->low, 0.0)) : Json()},
                          {"wasted_high", interval ? Json(interval->high) : Json()},
                          {"impossible", or_null(sums.impossible.value())},
                          {"chance", or_null(sums.chance.value())},
                          {"best_chance", or_null(sums.best_chance.value())}});
    }
    return {{"bot", review.name},
            {"rules", review.rules.name},
            {"games", summary.games},
            {"games_found", review.games_found},
            {"mend_first", name_of(order.front())},
            {"phases", phases},
            {"worst", worst_json(summary.worst(worst, order.front()), review.rules)},
            {"caveat", review_caveat}};
}

}  // namespace seabattle::tools
