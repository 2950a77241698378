#include "arena/contest/progress.hpp"

#include <fmt/format.h>

#include "arena/intake/line_up.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {

ProgressTeller::ProgressTeller(intake::Listener& listener, const std::vector<model::Entrant>& bots,
                               const model::Settings& settings)
    : listener_(listener), names_(intake::names_of(bots)), has_game_clock_(settings.game_ms.has_value()) {}

void ProgressTeller::tell(const matches::PlayProgress& progress, const std::string& status) {
    for (const std::string& note : progress.notes) {
        listener_.note(note);
    }
    std::string holdup;
    if (progress.holdup) {
        const std::string name = printable(names_[progress.holdup->bot], 64);
        const std::string time = with_commas(progress.holdup->time.count()) +
                                 (progress.holdup->is_starting ? " ms a start" : " ms a reply");
        holdup = fmt::format("waiting for {} ({})", name, time);
        if (noted_.insert(progress.holdup->bot).second) {
            listener_.note(
                fmt::format("note: {} is holding things up, at {} so far{}", name, time,
                            progress.holdup->is_starting ? "; a larger --match-length starts it less often"
                            : has_game_clock_            ? ""
                                              : "; --game-ms limits a bot's time for a whole game"));
        }
    }
    listener_.progress({progress.games_done, progress.games, status, holdup});
}

}  // namespace seabattle::contest
