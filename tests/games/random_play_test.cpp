#include <algorithm>
#include <optional>

#include "tests/games/table.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/sanitized.hpp"

using namespace seabattle;
using test::Table;

namespace {

/// A legal reply that is chosen from the request alone.
std::string random_reply(const Json& request, Random& random) {
    if (request["type"] == "place") {
        return R"({"ships": "auto"})";
    }
    if (request["type"] == "sacrifice") {
        return json_text({{"sacrifice", random.pick(request["ships"])["cells"][0]}});
    }
    Cells open;
    for (int y = 0; y < std::ssize(request["board"]); ++y) {
        const auto row = request["board"][y].get<std::string>();
        for (int x = 0; x < std::ssize(row); ++x) {
            if (row[x] == '.' || row[x] == '-') {
                open.push_back({x, y});
            }
        }
    }
    random.shuffle(open);
    REQUIRE(request["shots"].get<std::size_t>() <= open.size());
    open.resize(request["shots"].get<std::size_t>());
    return json_text({{"shots", open}});
}

/// The rules' answer to one salvo, worked out from the fleet alone.
std::vector<std::string> public_answer(const Rules& rules, const Fleet& fleet, Cells fired,
                                       const Cells& salvo) {
    std::vector<std::string> answers;
    for (const Cell shot : salvo) {
        fired.push_back(shot);
        std::string answer = rules.blind() ? "" : std::ranges::count(fleet.mines, shot) > 0 ? "mine" : "miss";
        for (const Ship& ship : fleet.ships) {
            if (std::ranges::count(ship.cells, shot) > 0) {
                const bool sunk = std::ranges::all_of(
                    ship.cells, [&](Cell cell) { return std::ranges::count(fired, cell) > 0; });
                answer = sunk ? "sunk" : "hit";
                answer += sunk || rules.hit_report != HitReport::cell ? rules.fleet[ship.kind].name : "";
                answer += sunk && rules.sunk_report == SunkReport::cells ? json_text(ship.cells) : "";
            }
        }
        answers.push_back(answer);
    }
    if (rules.blind()) {
        std::ranges::sort(answers);
    }
    return answers;
}

/// Plays seat 0 against two hidden fleets for as long as they answer alike, and gives the salvos that hit.
int play_twins(const Rules& rules, const std::array<Fleet, 2>& hidden, Random& random) {
    std::array<Table, 2> tables{Table(rules), Table(rules)};
    for (const int twin : {0, 1}) {
        tables[twin].play({R"({"ships": "auto"})"});
        tables[twin].referee.place(ship_cells(hidden[twin]), hidden[twin].mines);
    }
    Cells fired;
    int hits = 0;
    while (!tables[0].referee.outcome()) {
        const Json request = tables[0].ask();
        tables[1].ask();
        REQUIRE(tables[0].heard[0] == tables[1].heard[0]);
        const std::string reply = random_reply(request, random);
        if (request["type"] == "sacrifice" && tables[0].referee.turn().seat == 1) {
            break;
        }
        if (request["type"] == "shoot" && tables[0].referee.turn().seat == 0) {
            const auto salvo = Json::parse(reply)["shots"].get<Cells>();
            const std::vector<std::string> answer = public_answer(rules, hidden[0], fired, salvo);
            if (answer != public_answer(rules, hidden[1], fired, salvo)) {
                break;
            }
            hits += std::ranges::any_of(answer,
                                        [](const std::string& one) {
                                            return one.starts_with("hit") || one.starts_with("sunk");
                                        })
                        ? 1
                        : 0;
            fired.insert(fired.end(), salvo.begin(), salvo.end());
        }
        tables[0].answer(reply);
        tables[1].answer(reply);
    }
    return hits;
}

}  // namespace

TEST_CASE("Random play keeps the invariants under any rules") {
    Random random(5);
    std::vector<Rules> all = presets();
    std::generate_n(std::back_inserter(all), test::sanitized ? 6 : 60,
                    [&] { return test::random_rules(random); });
    for (const Rules& rules : all) {
        INFO(json_text(rules_to_json(rules)));
        Table table(rules, random.below(2));
        for (int moves = 0; !table.referee.outcome(); ++moves) {
            REQUIRE(moves <= 2 * (1 + rules.cell_count() + rules.mines));
            table.answer(random_reply(table.ask(), random));
        }
        const games::Outcome& outcome = *table.referee.outcome();
        CHECK(outcome.reason == Reason::fleet_sunk);
        for (const int seat : {0, 1}) {
            const auto sinkings = std::ranges::count_if(table.referee.events(), [&](const Event& event) {
                return event.target() == seat &&
                       (event.result == ShotResult::sunk || event.type == EventType::sacrifice);
            });
            CHECK((sinkings == rules.ship_count()) == (outcome.winner != seat));
        }
        const auto again = table.game.referee_again(table.referee.setup(), table.referee.record());
        CHECK(again->outcome() == outcome);
        CHECK(again->record() == table.referee.record());
    }
}

TEST_CASE("Two hidden fleets that give the same public answers give the same bytes") {
    Random random(6);
    int hits = 0;
    int blind_hits = 0;
    for (int round = 0; round < 150; ++round) {
        const Rules rules = round < 16 || test::sanitized ? presets()[round % 8] : test::random_rules(random);
        const FleetSampler sampler(rules);
        if (rules.cell_count() > 100 || !sampler.is_uniform()) {
            continue;
        }
        // Twins that differ in one ship stay alike for long, and so are asked the telling questions.
        const Fleet one = sampler.uniform(random);
        for (int tries = 0, played = 0; tries < 200 && played < 3; ++tries) {
            Fleet other = one;
            Ship& moved = other.ships[random.below(other.ships.size())];
            moved.cells = sampler.berths().cells(random.pick(sampler.berths().of_kind(moved.kind)));
            try {
                other = accept_fleet(rules, ship_cells(other), other.mines);
            } catch (const Foul&) {
                continue;
            }
            INFO(json_text(rules_to_json(rules)));
            (rules.blind() ? blind_hits : hits) += play_twins(rules, {one, other}, random);
            ++played;
        }
    }
    CHECK(hits > 300);
    CHECK(blind_hits > 100);
}
