// Measures a bot's strength along one knob, and finds settings of it that make even levels or a fair match.
#pragma once

#include "arena/tools/calibrate/calibration_file.hpp"
#include "arena/tools/parameters/players.hpp"

namespace seabattle::tools {

struct CalibrateRequest {
    Order order;
    games::GamePointer game;
    model::Settings settings;
    bool match_length_chosen = false;  ///< If not, a small budget gets shorter matches.
    FindPlayers find_players;          ///< The bot, and any that it is to match.
    Parameter knob;
    CalibrationGoal goal;
    std::optional<std::string> seed;
    std::optional<fs::path> folder;  ///< If it holds a calibration of the same order, that goes on.
    int jobs = 1;
};

struct Calibrated {
    fs::path folder;
    Calibration calibration;  ///< Not complete if it was interrupted.
};

Calibrated calibrate_bot(const intake::Context& context, const CalibrateRequest& request);

}  // namespace seabattle::tools
