#include "arena/formats/compare/test.hpp"

#include <algorithm>
#include <cmath>

#include "arena/stats/points.hpp"
#include "arena/stats/student.hpp"

namespace seabattle::formats {

namespace {

/// From this many matches, and this many points for each bot, the mean score is normal with a known variance.
constexpr int many_matches = 200;
constexpr int many_points = 50;

/// The formula that chess engine testers use, so that figures can be compared with theirs.
std::optional<stats::Lead> lead_in_large_sample(const stats::Mean& score) {
    if (score.matches() < many_matches || std::min(score.part(), score.rest().part()) < many_points) {
        return std::nullopt;
    }
    const double mean = *score.value();
    const double error = std::sqrt(score.squared_residuals()) / score.whole();
    const double reach = error * stats::critical_value(stats::infinite_freedom, stats::usual_confidence);
    if (error == 0 || reach >= std::min(mean, 1 - mean) / 2) {
        return std::nullopt;
    }
    return stats::Lead{stats::elo_of_score(mean),
                       {stats::elo_of_score(mean - reach), stats::elo_of_score(mean + reach)},
                       stats::chance_below(stats::infinite_freedom, (mean - 0.5) / error)};
}

/// Of `a` over `b`, and so below 0 if `a` is behind.
stats::Lead signed_lead(const stats::HeadToHead& results) {
    if (results.games() == 0) {
        return {0, {-stats::widest_elo, stats::widest_elo}};
    }
    if (const std::optional<stats::Lead> lead = lead_in_large_sample(results.score)) {
        return *lead;
    }
    const stats::Rating top = stats::rate(2, {&results, 1}).ranked.front();
    const stats::Lead& lead = *top.lead;
    if (top.bot == results.a) {
        return lead;
    }
    return {-lead.elo, {-lead.interval.high, -lead.interval.low}, 1 - lead.chance, lead.open};
}

/// Whether `value` has passed one of the limits.
Verdict beyond(const stats::Interval& value, const stats::Interval& limits) {
    if (value.low > limits.high) {
        return Verdict::h1;
    }
    return value.high < limits.low ? Verdict::h0 : Verdict::undecided;
}

}  // namespace

ComparisonTest::ComparisonTest(const Comparison& settings, int match_length)
    : settings_(settings), match_length_(match_length) {
    if (settings.opponents > 0) {
        field_.emplace(settings.opponents);
    }
}

std::optional<double> ComparisonTest::add_against_field(const model::MatchRecord& match) {
    forfeits_.at(match.bots[0]) += std::ranges::count_if(
        match.games, [](const games::GameRecord& game) { return game.outcome.is_forfeit_by(0); });
    return field_->add(match);
}

std::optional<double> ComparisonTest::add_between_the_two(const model::MatchRecord& match) {
    const int seat = match.bots[0] == 0 ? 0 : 1;
    // Every match must have the same length here, so a game that both forfeit counts as level.
    stats::MatchScore score = stats::match_score(match, seat);
    score.drawn += score.both_lost;
    const auto halves = [&](std::size_t game) {
        return match.games[game].outcome.winner ? stats::half_points(match.games[game], seat) : 1;
    };
    results_.add_match(score.won, score.drawn, score.lost);
    stats::add_pairs(results_.pairs, match, seat);
    for (const games::GameRecord& game : match.games) {
        forfeits_[0] += game.outcome.is_forfeit_by(seat) ? 1 : 0;
        forfeits_[1] += game.outcome.is_forfeit_by(1 - seat) ? 1 : 0;
    }
    for (std::size_t game = 0; game + 1 < match.games.size(); game += 2) {
        ++pairs_[halves(game) + halves(game + 1)];
    }
    // A last match that the cap cut short is not a draw from the same distribution as the others.
    return std::ssize(match.games) < match_length_ ? std::nullopt
                                                   : std::optional(score.points() / match.games.size());
}

stats::Lead ComparisonTest::lead() const {
    return field_ ? field_->lead() : signed_lead(results_);
}

void ComparisonTest::add(const model::MatchRecord& match) {
    if (finished_ || match.games.empty()) {
        return;
    }
    games_ += std::ssize(match.games);
    ++matches_;
    const std::optional<double> score = field_ ? add_against_field(match) : add_between_the_two(match);
    if (!score) {
        return;
    }
    ++matches_by_score_[*score];
    // Only then has every opponent had the same weight.
    if (field_ && !field_->is_between_rounds()) {
        return;
    }
    const bool has_enough = units() >= stats::least_matches;
    if (settings_.precision) {
        finished_ = has_enough && lead().interval.half_width() <= *settings_.precision;
    } else {
        const auto decides = [&](double llr) {
            return beyond({llr, llr}, sprt_bounds(settings_.alpha, settings_.beta)) != Verdict::undecided;
        };
        const auto [careful, bold] = evidence();
        finished_ = decides(bold) || (has_enough && decides(careful));
    }
}

std::array<double, 2> ComparisonTest::evidence() const {
    // Against a field, a share stands for half the lead.
    const double elo0 = settings_.elo0 / (field_ ? 2 : 1);
    const double elo1 = settings_.elo1 / (field_ ? 2 : 1);
    const double careful = log_likelihood_ratio(matches_by_score_, elo0, elo1);
    if (settings_.bold_share == 0 || settings_.precision) {
        return {careful, 0};
    }
    // Each verdict is a bet against the other hypothesis.
    const int side = careful > 0 ? 1 : -1;
    const double winnings = log_winnings(matches_by_score_, side > 0 ? elo0 : elo1, side);
    return {careful, side * std::max(0.0, winnings + std::log(settings_.bold_share))};
}

ComparisonResult ComparisonTest::result() const {
    const stats::Lead lead = this->lead();
    ComparisonResult result{
        .settings = settings_,
        .games = games_,
        .matches = matches_,
        .elo = lead.elo,
        .elo_low = lead.interval.low,
        .elo_high = lead.interval.high,
        .perfect = lead.open,
        .los = lead.chance,
        .pairs = field_ ? field_->pairs() : pairs_,
        .forfeits = forfeits_,
        .against = field_ ? field_->against() : std::vector<AgainstOne>(),
        .llr = std::ranges::max(evidence(), {}, [](double llr) { return std::abs(llr); }),
        .bounds = sprt_bounds(settings_.alpha, settings_.beta),
        .finished = finished_,
    };
    if (settings_.precision && units() >= stats::least_matches) {
        result.verdict = beyond(lead.interval, {0, 0});
    } else if (finished_) {
        result.verdict = beyond({result.llr, result.llr}, result.bounds);
    }
    return result;
}

}  // namespace seabattle::formats
