// Prints the time that measuring luck adds to a game of a bench, beside that of the game's own shots.
#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "arena/analysis/luck.hpp"
#include "arena/stats/control_variates.hpp"
#include "tests/solo/solo_games.hpp"

using namespace seabattle;

int main() {
    constexpr int games = 1'000;
    auto start = std::chrono::steady_clock::now();
    const auto lap = [&] {
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<double, std::milli>(now - std::exchange(start, now)).count() / games;
    };
    for (const char* preset : {"classic", "american", "salvo", "carriers"}) {
        const Berths berths(*find_preset(preset));
        const analysis::LuckGauge gauge(berths);
        stats::ControlVariates variates(20);
        lap();
        const std::vector<test::SoloGame> played = test::solo_games(berths.rules(), "hard", "uniform", games);
        const double playing = lap();
        for (const test::SoloGame& game : played) {
            variates.add(static_cast<double>(game.shots.size()), gauge.terms(game.fleet, game.shots));
        }
        const double measuring = lap();
        const std::size_t adjusted = variates.adjusted().size();
        fmt::print("{}, ms for each of {} games: hard in this process {:.3f}, terms {:.3f}, fit {:.3f}\n",
                   preset, adjusted, playing, measuring, lap());
    }
}
