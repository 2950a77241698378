#include "arena/stats/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <set>
#include <span>
#include <utility>

#include "arena/stats/points.hpp"
#include "arena/support/bytes.hpp"

namespace seabattle::stats {

namespace {

/// A long match is cut into no more steps than a chart can show.
constexpr int most_learning_steps = 50;

using Games = std::span<const games::GameRecord>;

double points_in(Games games, int seat) {
    int halves = 0;
    for (const games::GameRecord& game : games) {
        halves += half_points(game, seat);
    }
    return halves / 2.0;
}

void add_scores(BotSummary& bot, const model::MatchRecord& match, int seat) {
    const MatchScore score = match_score(match, seat);
    bot.wins += score.won;
    bot.draws += score.drawn;
    bot.losses += score.lost + score.both_lost;
    bot.score.add_match(score.points(), match.games.size());

    double first_points = 0;
    double first_games = 0;
    for (const games::GameRecord& game : match.games) {
        bot.resignations += game.outcome.is_resignation_by(seat) ? 1 : 0;
        if (game.first == seat) {
            first_points += half_points(game, seat) / 2.0;
            ++first_games;
        }
    }
    bot.score_moving_first.add_match(first_points, first_games);
    bot.score_moving_second.add_match(score.points() - first_points, match.games.size() - first_games);
}

void add_learning(BotSummary& bot, Games games, int seat, std::size_t games_in_step) {
    for (std::size_t from = 0, step = 0; from < games.size(); from += games_in_step, ++step) {
        const Games part = games.subspan(from, std::min(games_in_step, games.size() - from));
        bot.score_by_game.resize(std::max(bot.score_by_game.size(), step + 1));
        bot.score_by_game[step].add_match(points_in(part, seat), part.size());
    }
    const std::size_t half = games.size() / 4 * 2;
    bot.learning.add_match(points_in(games.last(half), seat) - points_in(games.first(half), seat), half);
}

void add_forfeit(Summary& summary, const model::MatchRecord& match, const games::Outcome& outcome,
                 std::int64_t id) {
    for (const int seat : {0, 1}) {
        if (!outcome.is_forfeit_by(seat)) {
            continue;
        }
        Forfeits& forfeits = summary.bots[match.bots[seat]].forfeits[outcome.reason];
        if (forfeits.count++ == 0 || id < forfeits.game_id) {
            forfeits.game_id = id;
            forfeits.detail = outcome.detail;
        }
    }
}

/// The first game of each bot for each reason, every bot's first before any bot's second. Abandoned games
/// and no-shows were never played, so they come last.
std::vector<std::int64_t> forfeits_to_watch(const Summary& summary, const Ranking& ranking) {
    std::multimap<int, std::int64_t> by_turn;
    for (int bot = 0; bot < std::ssize(summary.bots); ++bot) {
        int turn = 0;
        for (const auto& [reason, forfeits] : summary.bots[bot].forfeits) {
            if (ranking.has(bot)) {
                const bool is_unplayed = reason == Reason::abandoned || reason == Reason::no_show;
                by_turn.emplace(is_unplayed ? INT_MAX : turn++, forfeits.game_id);
            }
        }
    }
    std::vector<std::int64_t> ids;
    ids.reserve(by_turn.size());
    for (const auto& [turn, id] : by_turn) {
        ids.push_back(id);
    }
    return ids;
}

void sort_by_rank(std::vector<HeadToHead>& pairings, const Ratings& ratings) {
    const std::vector<std::size_t> ranks = ratings.ranks();
    for (HeadToHead& pairing : pairings) {
        pairing = pairing.seen_by(ranks[pairing.a] < ranks[pairing.b] ? pairing.a : pairing.b);
    }
    std::ranges::sort(pairings, {},
                      [&](const HeadToHead& one) { return std::pair(ranks[one.a], ranks[one.b]); });
}

/// Any circle has an upset in it: a bot that beats one of higher rank.
std::optional<std::array<int, 3>> find_circle(const std::vector<HeadToHead>& pairings,
                                              const Ranking& ranking) {
    std::map<int, std::set<int>> beats;
    std::vector<std::pair<int, int>> upsets;
    for (const HeadToHead& pairing : pairings) {
        const Interval score = ranking.has(pairing.b) ? pairing.score_interval() : Interval{0, 1};
        if (score.low > 0.5) {
            beats[pairing.a].insert(pairing.b);
        } else if (score.high < 0.5) {
            beats[pairing.b].insert(pairing.a);
            upsets.emplace_back(pairing.b, pairing.a);
        }
    }
    for (const auto& [winner, loser] : upsets) {
        for (const int third : beats[loser]) {
            if (beats[third].contains(winner)) {
                return std::array{loser, third, winner};
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Ranking ranking_of(const model::Plan& plan) {
    Ranking ranking;
    for (const model::Entrant& bot : plan.bots) {
        ranking.names.push_back(bot.name);
        ranking.left_out.push_back(!bot.is_ranked());
    }
    return ranking;
}

std::vector<int> previous_versions(const model::Plan& plan) {
    std::map<std::string, std::map<int, int>> versions;
    for (int bot = 0; bot < std::ssize(plan.bots); ++bot) {
        if (const std::optional<int> version = plan.bots[bot].version) {
            versions[plan.bots[bot].bare_name()][*version] = bot;
        }
    }
    std::vector<int> previous(plan.bots.size(), -1);
    for (const auto& [name, bots] : versions) {
        for (int before = -1; const auto& [version, bot] : bots) {
            previous[bot] = std::exchange(before, bot);
        }
    }
    return previous;
}

std::optional<int> anchor_of(const model::Plan& plan) {
    const std::optional<int> anchor = plan.settings.anchor;
    // Nothing would tie it to the others: it has no games, or under open entry gets no more.
    const bool is_cut_off =
        anchor && (plan.bots[*anchor].voided || (plan.open_entry && !plan.bots[*anchor].plays()));
    return is_cut_off ? std::nullopt : anchor;
}

Summarizer::Summarizer(const model::Plan& plan, const games::Game& game) : measurer_(game, 0), sampler_({}) {
    totals_.games_in_step = 2 * (1 + (plan.settings.match_length - 1) / (2 * most_learning_steps));
    follow(plan);
}

void Summarizer::follow(const model::Plan& plan) {
    anchor_ = anchor_of(plan);
    ranking_ = ranking_of(plan);
    ranking_.previous = previous_versions(plan);
    first_counted_ = plan.closed_at_match.value_or(0);
    voided_.clear();
    std::ranges::transform(plan.bots, std::back_inserter(voided_), &model::Entrant::voided);
    totals_.bots.resize(plan.bots.size());
    measurer_.set_bot_count(plan.bots.size());
    sampler_.set_left_out(ranking_.left_out);
}

void Summarizer::add(const model::MatchRecord& match) {
    if (voided_[match.bots[0]] || voided_[match.bots[1]]) {
        totals_.void_games += std::ssize(match.games);
        return;
    }
    if (match.id < first_counted_) {
        totals_.provisional_games += std::ssize(match.games);
        return;
    }
    double first_mover_points = 0;
    std::int64_t id = match.first_game;
    for (const games::GameRecord& game : match.games) {
        sampler_.add_game(id, match.bots, game.outcome.winner, measure(game, match.bots, id));
        add_forfeit(totals_, match, game.outcome, id++);
        first_mover_points += half_points(game, game.first) / 2.0;
    }
    measurer_.end_match();

    totals_.games += std::ssize(match.games);
    ++totals_.matches;
    for (const int seat : {0, 1}) {
        BotSummary& bot = totals_.bots[match.bots[seat]];
        add_scores(bot, match, seat);
        add_learning(bot, match.games, seat, totals_.games_in_step);
        bot.usage.add(match.usage[seat]);
        totals_.moves += match.usage[seat].moves;
    }
    const auto [a, b] = std::minmax(match.bots[0], match.bots[1]);
    const std::int64_t both_lost = match_score(match, 0).both_lost;
    totals_.double_forfeits += both_lost;
    if (const std::int64_t rated = std::ssize(match.games) - both_lost; rated > 0) {
        totals_.first_mover_score.add_match(first_mover_points, rated);
        add_match(pairings_.try_emplace({a, b}, HeadToHead{a, b}).first->second, match);
    }
}

Summary Summarizer::summary(const std::vector<int>& places, std::int64_t games_to_count) const {
    Summary summary = totals_;
    Ranking ranking = ranking_;
    ranking.places = places;
    ranking.games_to_count = games_to_count;
    summary.has_places = !places.empty();
    for (const auto& [bots, pairing] : pairings_) {
        summary.pairings.push_back(pairing);
    }
    summary.ratings = rate(summary.bots.size(), summary.pairings, anchor_, ranking);
    sort_by_rank(summary.pairings, summary.ratings);
    summary.circle = find_circle(summary.pairings, ranking);
    for (int bot = 0; bot < std::ssize(summary.bots); ++bot) {
        summary.bots[bot].measures = measurer_.of_bot(bot);
    }
    const std::vector<Rating>& ranked = summary.ratings.ranked;
    summary.skills = measurer_.skill_fit().skills(
        static_cast<int>(summary.bots.size()),
        ranked.size() < 2 ? std::nullopt : std::optional(std::array{ranked[0].bot, ranked[1].bot}));
    summary.sides = measurer_.of_sides();
    summary.sample = sampler_.pick(forfeits_to_watch(summary, ranking));
    return summary;
}

std::optional<double> Summarizer::measure(const games::GameRecord& game, std::array<int, 2> bots,
                                          std::int64_t id) {
    try {
        return measurer_.add_game(game, bots);
    } catch (const std::runtime_error& error) {
        throw DamagedRecord(fmt::format("game {} cannot be read: {}", id, error.what()));
    }
}

std::int64_t BotSummary::forfeit_count() const {
    std::int64_t count = 0;
    for (const auto& [reason, of_reason] : forfeits) {
        count += of_reason.count;
    }
    return count;
}

std::optional<double> BotSummary::first_move_advantage() const {
    const std::optional<double> first = score_moving_first.value();
    const std::optional<double> second = score_moving_second.value();
    return first && second ? std::optional(*first - *second) : std::nullopt;
}

}  // namespace seabattle::stats
