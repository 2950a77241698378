#include "arena/tools/tune/tuning.hpp"

#include <algorithm>

namespace seabattle::tools {

std::optional<TuningSchedule> TuningSchedule::within(std::int64_t games, int match_length, int parameters) {
    constexpr std::int64_t usual_steps = 100;
    const std::int64_t pairs = games / match_length / 2;
    const std::int64_t for_test = std::max<std::int64_t>(pairs / 5, 2);
    const std::int64_t for_search = pairs - for_test;
    if (for_search < 1) {
        return std::nullopt;
    }
    const std::int64_t in_a_step = std::max<std::int64_t>(for_search / usual_steps, 1);
    // More parameters need more directions. Beyond that, matches at one point can share a process.
    const std::int64_t probes = std::min<std::int64_t>(in_a_step, (parameters + 2) / 3);
    const std::int64_t repeats = in_a_step / probes;
    const std::int64_t steps = for_search / (probes * repeats);
    return TuningSchedule{match_length, static_cast<int>(steps), probes, repeats,
                          pairs - steps * probes * repeats};
}

std::int64_t Tuning::games_played() const {
    return (search.step * schedule.matches_in_a_step() + 2 * std::ssize(tested)) * schedule.match_length;
}

std::vector<double> Tuning::values_at(const UnitPoint& point) const {
    std::vector<double> values(point.size());
    std::ranges::transform(parameters, point, values.begin(), &Parameter::value_at);
    return values;
}

std::vector<double> Tuning::start() const {
    std::vector<double> values(parameters.size());
    std::ranges::transform(parameters, values.begin(), [](const Parameter& one) { return *one.start; });
    return values;
}

std::vector<double> Tuning::best() const {
    std::vector<double> values = values_at(search.best());
    for (std::size_t index = 0; index < effects.size(); ++index) {
        values[index] = effects[index].is_idle() ? *parameters[index].start : values[index];
    }
    return values;
}

stats::Mean Effect::difference() const {
    stats::Mean mean;
    for (const double one : differences) {
        mean.add_match(one, 1);
    }
    return mean;
}

stats::Mean Tuning::result(bool of_best) const {
    stats::Mean mean;
    for (const std::array<double, 2>& match : tested) {
        mean.add_match(match[of_best ? 1 : 0], 1);
    }
    return mean;
}

stats::Mean Tuning::gain() const {
    stats::Mean mean;
    for (const auto& [of_start, of_best] : tested) {
        mean.add_match(sign() * (of_best - of_start), 1);
    }
    return mean;
}

}  // namespace seabattle::tools
