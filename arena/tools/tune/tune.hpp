// Searches for a bot's best parameters, and tests them against those that it started with.
#pragma once

#include "arena/intake/line_up.hpp"
#include "arena/tools/tune/tuning_file.hpp"

namespace seabattle::tools {

inline constexpr std::int64_t usual_tuning_games = 10'000;
inline constexpr std::size_t most_parameters = 100;

struct TuneRequest {
    Order order;
    games::GamePointer game;
    model::Settings settings;
    bool match_length_chosen = false;  ///< If not, a small budget gets shorter matches.
    intake::Candidate bot;
    std::vector<Parameter> parameters;
    Aim aim = Aim::shots;
    std::optional<intake::Candidate> other;  ///< The shooter that it hides from, or its opponent.
    std::optional<std::string> seed;
    std::optional<fs::path> folder;  ///< If it holds a tuning of the same order, that goes on.
    int jobs = 1;
};

struct Tuned {
    fs::path folder;
    Tuning tuning;  ///< Not complete if it was interrupted.
};

Tuned tune_bot(const intake::Context& context, const TuneRequest& request);

}  // namespace seabattle::tools
