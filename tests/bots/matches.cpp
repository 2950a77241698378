#include "tests/bots/matches.hpp"

#include "arena/matches/driver.hpp"
#include "bots/levels/levels.hpp"
#include "bots/skill/scale.hpp"

namespace seabattle::test {
namespace {

std::unique_ptr<sdk::Responder> responder_named(std::string_view name) {
    if (const std::optional<int> skill = bots::skill_named(name)) {
        return bots::careful_responder(
            [skill](const Rules& rules) { return bots::nearest_scale(rules).care_at(*skill); });
    }
    return bots::level_responder(bots::level_named(name));
}

/// A level, with no process.
class LevelPlayer : public matches::Player {
public:
    explicit LevelPlayer(std::string_view level)
        : responder_(responder_named(level)), conversation_(*responder_) {}

    model::Answer ask(std::string& lines, std::chrono::nanoseconds /*limit*/) override {
        return {conversation_.answer_last(std::exchange(lines, {}))};
    }

    model::Traces dismiss(const Foul& foul) override { throw std::runtime_error(foul.what()); }

private:
    std::unique_ptr<sdk::Responder> responder_;
    sdk::Conversation conversation_;
};

}  // namespace

Series play_series(const games::Game& game, std::string_view first, std::string_view second, int games,
                   int match_length, std::uint64_t seed) {
    Random random(seed);
    Series series;
    const auto new_seat = [&] {
        return matches::Seat(matches::match_terms(game, {}, match_length),
                             [seed = random.next() >> 11](int /*game*/) { return seed; });
    };
    const auto referee_for = [&](int number) { return game.start({number, number % 2, random.next_seed()}); };
    while (series.games < games) {
        std::array seats{new_seat(), new_seat()};
        std::array players{LevelPlayer(first), LevelPlayer(second)};
        matches::Match match({std::min(match_length, games - series.games), referee_for},
                             {&seats[0], &seats[1]});
        while (!match.is_over()) {
            matches::play_game(match, {&players[0], &players[1]});
        }
        for (const games::GameRecord& record : match.records()) {
            if (record.outcome.reason == Reason::resigned) {
                throw std::runtime_error("a built-in bot resigned");
            }
            ++series.games;
            series.wins += record.outcome.winner == 0 ? 1 : 0;
            series.moves += record.moves;
        }
        series.last = match.records().back();
    }
    return series;
}

double mean_shots(const Rules& rules, bots::Shooter& shooter, int games,
                  const std::function<Fleet()>& fleet) {
    double shots = 0;
    for (int game = 0; game < games; ++game) {
        shots += shots_to_sink(rules, shooter, fleet());
    }
    return shots / games;
}

}  // namespace seabattle::test
