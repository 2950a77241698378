#include "arena/tools/tune/tuning_file.hpp"

#include <algorithm>

#include "arena/analysis/luck.hpp"
#include "arena/model/plan.hpp"
#include "arena/model/plan_json.hpp"
#include "arena/store/stored_json.hpp"
#include "arena/support/described.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {

// These names are the stored format.
BOOST_DESCRIBE_STRUCT(TuningSchedule, (), (match_length, steps, probes, repeats, test_matches))
BOOST_DESCRIBE_STRUCT(Effect, (), (games, games_changed, differences))
BOOST_DESCRIBE_STRUCT(Spsa, (), (step, point, mean, squares))
BOOST_DESCRIBE_STRUCT(Tuning, (), (seed, aim, bot_hash, schedule, search, tested, forfeits, luck_products))

namespace {

constexpr int tuning_format = 1;

bool is_coherent(const Tuning& tuning) {
    constexpr std::size_t luck_side = analysis::LuckGauge::term_count + 2;
    const std::size_t count = tuning.parameters.size();
    const TuningSchedule& schedule = tuning.schedule;
    const auto is_count = [](std::int64_t number) { return number > 0 && number <= model::max_games; };
    return count > 0 && (tuning.effects.empty() || tuning.effects.size() == count) &&
           tuning.search.point.size() == count &&
           (tuning.search.mean.empty() || tuning.search.mean.size() == count) &&
           std::ranges::all_of(tuning.parameters, [](const Parameter& one) { return one.low < one.high; }) &&
           is_count(schedule.match_length) && is_count(schedule.probes) && is_count(schedule.repeats) &&
           is_count(schedule.test_matches - 1) && tuning.search.step >= 0 &&
           tuning.search.step <= schedule.steps && std::ssize(tuning.tested) <= schedule.test_matches &&
           tuning.aim >= Aim::shots && tuning.aim <= Aim::score &&
           (tuning.luck_products.empty() || tuning.luck_products.size() == luck_side * luck_side);
}

}  // namespace

std::optional<TuningFile> read_tuning(const fs::path& folder) {
    const fs::path path = folder / "tune.json";
    if (!file_stamp(path)) {
        return std::nullopt;
    }
    TuningFile file;
    store::read_stored_json(path, tuning_format, [&](const Json& json) {
        read_described(json.at("order"), file.order);
        file.players = model::entrants_from(json.value("players", Json::array()), printable(path.string()));
        read_described(json, file.tuning);
        read_described(json.value("effects", Json::array()), file.tuning.effects);
        for (const Json& one : json.at("parameters")) {
            file.tuning.parameters.push_back({one.at("name"), one.at("low"), one.at("high"),
                                              one.at("start").get<double>(), one.at("whole").get<bool>()});
        }
    });
    file.tuning.search.steps = file.tuning.schedule.steps;
    if (!is_coherent(file.tuning)) {
        throw InputError(printable(path.string()) + " is damaged: its figures contradict each other");
    }
    return file;
}

void write_tuning(const fs::path& folder, const TuningFile& file, Readers readers) {
    Json json{{"format", tuning_format}};
    for (const Parameter& one : file.tuning.parameters) {
        json["parameters"].push_back({{"name", one.name},
                                      {"low", one.low},
                                      {"high", one.high},
                                      {"start", *one.start},
                                      {"whole", *one.is_whole}});
    }
    json["order"] = described_json(file.order);
    json.update(described_json(file.tuning));
    json["effects"] = described_json(file.tuning.effects);
    json["players"] = model::entrants_json(file.players);
    write_file(folder / "tune.json", json_text(json) + "\n", readers);
}

}  // namespace seabattle::tools
