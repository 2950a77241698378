#include "arena/tools/calibrate/calibration_file.hpp"

#include <algorithm>

#include "arena/model/plan_json.hpp"
#include "arena/store/stored_json.hpp"
#include "arena/support/described.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

// These names are the stored format.
namespace seabattle::stats {
BOOST_DESCRIBE_STRUCT(CurvePlayer, (), (share, other))
BOOST_DESCRIBE_STRUCT(CurvePair, (), (a, b))
BOOST_DESCRIBE_STRUCT(CurveMatch, (), (players, games, points))
}  // namespace seabattle::stats

namespace seabattle::tools {
BOOST_DESCRIBE_STRUCT(Parameter, (), (name, low, high, is_whole))
BOOST_DESCRIBE_STRUCT(CalibrationGoal, (), (levels, step, has_match))
BOOST_DESCRIBE_STRUCT(Calibration, (),
                      (seed, rules, bot_hash, knob, goal, others, match_length, match_budget, rounds_ended,
                       matches_settled, curve_matches, is_complete, forfeits, broken, matches))

namespace {

constexpr int calibration_format = 1;

bool is_coherent(const Calibration& calibration) {
    const auto is_player = [&](stats::CurvePlayer player) {
        return player.share >= 0 && player.share <= 1 && player.other < std::ssize(calibration.others);
    };
    const auto is_match = [&](const stats::CurveMatch& match) {
        return is_player(match.players.a) && is_player(match.players.b) && match.points >= 0 &&
               match.points <= match.games;
    };
    const CalibrationGoal& goal = calibration.goal;
    return calibration.knob.is_whole && calibration.knob.low < calibration.knob.high &&
           calibration.match_length > 0 && calibration.match_budget > 0 && calibration.rounds_ended >= 0 &&
           calibration.rounds_ended - (calibration.is_complete ? 1 : 0) <= curve_rounds &&
           calibration.curve_matches >= 0 && calibration.curve_matches <= calibration.matches_settled &&
           calibration.matches_settled <= std::ssize(calibration.matches) && goal.levels.value_or(2) >= 2 &&
           goal.levels <= most_levels && goal.step.value_or(0.7) > 0.5 && goal.step < 1 &&
           (!goal.has_match || !calibration.others.empty()) &&
           std::ranges::all_of(calibration.matches, is_match);
}

}  // namespace

std::optional<CalibrationFile> read_calibration(const fs::path& folder) {
    const fs::path path = folder / "calibration.json";
    if (!file_stamp(path)) {
        return std::nullopt;
    }
    CalibrationFile file;
    store::read_stored_json(path, calibration_format, [&](const Json& json) {
        read_described(json.at("order"), file.order);
        file.players = model::entrants_from(json.value("players", Json::array()), printable(path.string()));
        read_described(json, file.calibration);
    });
    if (!is_coherent(file.calibration)) {
        throw InputError(printable(path.string()) + " is damaged: its figures contradict each other");
    }
    return file;
}

void write_calibration(const fs::path& folder, const CalibrationFile& file, Readers readers) {
    Json json{{"format", calibration_format}, {"order", described_json(file.order)}};
    json.update(described_json(file.calibration));
    json["players"] = model::entrants_json(file.players);
    write_file(folder / "calibration.json", json_text(json) + "\n", readers);
}

}  // namespace seabattle::tools
