// Searches for a bot's best parameters, and tests them against those that it started with.
#pragma once

#include "arena/tools/parameters/players.hpp"
#include "arena/tools/tune/tuning_file.hpp"

namespace seabattle::tools {

inline constexpr std::int64_t usual_tuning_games = 10'000;
inline constexpr std::size_t most_parameters = 100;

struct TuneRequest {
    Order order;
    games::GamePointer game;
    model::Settings settings;
    bool match_length_chosen = false;  ///< If not, a small budget gets shorter matches.
    FindPlayers find_players;  ///< The bot, and then the shooters that it hides from, or its opponents.
    std::vector<Parameter> parameters;
    Aim aim = Aim::shots;
    std::optional<std::string> seed;
    std::optional<fs::path> folder;  ///< If it holds a tuning of the same order, that goes on.
    int jobs = 1;
    bool is_to_apply = false;  ///< The command that goes on must then say so too.
};

struct Tuned {
    fs::path folder;
    Tuning tuning;  ///< Not complete if it was interrupted, or if every parameter is idle.
};

Tuned tune_bot(const intake::Context& context, const TuneRequest& request);

}  // namespace seabattle::tools
