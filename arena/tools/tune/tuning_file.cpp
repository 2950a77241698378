#include "arena/tools/tune/tuning_file.hpp"

#include <algorithm>

#include "arena/analysis/luck.hpp"
#include "arena/model/plan.hpp"
#include "arena/store/stored_json.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

constexpr int tuning_format = 1;

/// The stored fields, once for both directions.
void list_tuning_fields(TuningFile& file, auto visit) {
    Tuning& tuning = file.tuning;
    visit("/order/working_folder", file.order.working_folder);
    visit("/order/bot", file.order.bot);
    visit("/order/options", file.order.options);
    visit("/seed", tuning.seed);
    visit("/aim", tuning.aim);
    visit("/bot_hash", tuning.bot_hash);
    visit("/schedule/match_length", tuning.schedule.match_length);
    visit("/schedule/steps", tuning.schedule.steps);
    visit("/schedule/probes", tuning.schedule.probes);
    visit("/schedule/repeats", tuning.schedule.repeats);
    visit("/schedule/test_matches", tuning.schedule.test_matches);
    visit("/search/step", tuning.search.step);
    visit("/search/point", tuning.search.point);
    visit("/search/mean", tuning.search.mean);
    visit("/search/squares", tuning.search.squares);
    visit("/tested", tuning.tested);
    visit("/forfeits", tuning.forfeits);
    visit("/luck_products", tuning.luck_products);
}

bool is_coherent(const Tuning& tuning) {
    constexpr std::size_t luck_side = analysis::LuckGauge::term_count + 2;
    const std::size_t count = tuning.parameters.size();
    const TuningSchedule& schedule = tuning.schedule;
    const auto is_count = [](std::int64_t number) { return number > 0 && number <= model::max_games; };
    return count > 0 && tuning.search.point.size() == count &&
           (tuning.search.mean.empty() || tuning.search.mean.size() == count) &&
           std::ranges::all_of(tuning.parameters,
                               [](const Parameter& one) { return one.low < one.high; }) &&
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
        list_tuning_fields(
            file, [&](const char* place, auto& field) { json.at(Json::json_pointer(place)).get_to(field); });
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
    TuningFile copy = file;
    list_tuning_fields(
        copy, [&](const char* place, const auto& field) { json[Json::json_pointer(place)] = field; });
    write_file(folder / "tune.json", json_text(json) + "\n", readers);
}

}  // namespace seabattle::tools
