#include "arena/report/state.hpp"

#include <fmt/format.h>

#include "arena/report/presentation.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

State state_of(const Results& results) {
    const model::Plan& plan = results.plan;
    if (!plan.complete) {
        return results.is_being_played ? State::playing : State::stopped;
    }
    return plan.open_entry && !plan.closed_at_match ? State::resting : State::complete;
}

std::string_view state_name(State state) {
    constexpr std::array names{"playing", "resting", "stopped", "complete"};
    return names.at(static_cast<std::size_t>(state));
}

std::string state_title(State state) {
    constexpr std::array titles{"Playing", "Resting", "Stopped, and not finished", "Complete"};
    return titles.at(static_cast<std::size_t>(state));
}

std::string progress(const Results& results) {
    return results.plan.complete
               ? results.presentation->idle_text(results)
               : results.presentation->progress(results, with_commas(results.summary.games_played()),
                                                counted(results.games_scheduled, "game"));
}

std::string state_sentence(const Results& results) {
    return fmt::format("{}: {}.", state_title(state_of(results)), progress(results));
}

}  // namespace seabattle::report
