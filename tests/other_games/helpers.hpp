// What the tests of dice and the duel share.
#pragma once

#include <map>

#include "arena/games/catalogue.hpp"
#include "protocol/json.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {

inline games::GamePointer load_rules(const std::string& text) {
    return games::load_game(Json::parse(text), "rules.json", "mine");
}

inline games::GameSetup seeded(std::uint64_t seed, int first = 0) {
    return {.first = first, .seed = Random(seed).next_seed()};
}

inline Json request(games::Referee& referee) {
    std::string line;
    referee.write_request({}, line);
    return Json::parse(line);
}

inline void answer(games::Referee& referee, const std::string& line) {
    static Reply reply;
    reply.parse(line);
    referee.take_reply(reply);
}

/// The reason and sentence of the foul, which must have changed nothing.
inline std::string foul_of(games::Referee& referee, const std::string& line) {
    const std::string before = referee.record();
    try {
        answer(referee, line);
    } catch (const Foul& foul) {
        CHECK(referee.record() == before);
        return std::string(reason_name(foul.reason())) + ": " + foul.what();
    }
    return "accepted";
}

inline games::GameRecord record_of(const games::Referee& referee) {
    return {referee.setup().first, referee.outcome().value_or(games::Outcome{}), referee.record(), ""};
}

/// What a game measured, by the metric's key and the subject.
class Observations : public games::Observer {
public:
    Observations(const games::Game& game, const games::GameRecord& record) : game_(game) {
        game.measure(record, *this);
    }

    using Numbers = std::vector<double>;
    std::map<std::string, std::array<Numbers, 2>> of;

private:
    Numbers& at(int metric, int subject) { return of[game_.metrics().at(metric).key].at(subject); }

    void value(int metric, int subject, double value) override { at(metric, subject) = {value}; }
    void share(int metric, int subject, double part, double whole) override {
        at(metric, subject) = {part, whole};
    }
    void curve(int metric, int subject, std::span<const int> steps) override {
        at(metric, subject).assign(steps.begin(), steps.end());
    }
    void cells(int /*metric*/, int /*subject*/, std::span<const int> /*indexes*/) override { FAIL(); }
    void margin(double margin) override { of["margin"][0] = {margin}; }

    const games::Game& game_;
};

}  // namespace seabattle::test
