#include "arena/formats/grades/levels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/games/battleship/game.hpp"
#include "arena/support/pattern.hpp"
#include "bots/skill/scale.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

/// A level may be among those that are graded, too.
constexpr std::string_view level_suffix = "#level";

const Rules* battleship_rules(const games::Game& game) {
    const auto* battleship = dynamic_cast<const games::BattleshipGame*>(&game);
    return battleship == nullptr ? nullptr : &battleship->rules();
}

double place_on(const bots::Scale& scale, const std::string& level) {
    const std::optional<int> skill = bots::skill_named(level);
    return skill ? *skill
                 : scale.places.at(std::ranges::find(bots::levels, level, &bots::Level::name) -
                                   bots::levels.begin());
}

/// Built-in bots are put in order of strength. With any other among them, the order is as given.
intake::EntryList level_entries(const intake::Context& context, const games::Game& game,
                                const std::string& field, const std::vector<std::string>& wanted) {
    intake::EntryList entries{.first_default = 0};
    for (const std::string& level : wanted) {
        try {
            intake::Candidate bot = intake::find_bot(level, fs::current_path(), context.submissions);
            bot.names.front() = spelled_as_level(bot.names.front());
            intake::add_unless_present(entries.candidates, std::move(bot));
        } catch (const InputError& error) {
            throw intake::BadField(
                field, fmt::format("must list bots, such as easy,skill:60,./other: {}", error.what()));
        }
    }
    if (std::ranges::count(entries.candidates, model::Origin::level, &intake::Candidate::origin) ==
        std::ssize(entries.candidates)) {
        const Rules* rules = battleship_rules(game);
        const bots::Scale& scale = bots::nearest_scale(rules != nullptr ? *rules : presets().front());
        std::ranges::stable_sort(entries.candidates, {}, [&](const intake::Candidate& level) {
            return place_on(scale, level.manifest.run.back());
        });
    }
    intake::assign_names(entries.candidates);  // It refuses namesakes, here still by their own name.
    for (intake::Candidate& level : entries.candidates) {
        level.names.push_back(level.names.front() + std::string(level_suffix));
    }
    return entries;
}

}  // namespace

std::string level_name(const model::Entrant& level) {
    return level.name.substr(0, level.name.rfind(level_suffix));
}

std::optional<double> place_of_level(const games::Game& game, const model::Entrant& level) {
    const Rules* rules = battleship_rules(game);
    const bots::Scale* scale = rules == nullptr ? nullptr : bots::measured_scale(*rules);
    return scale != nullptr && level.origin == model::Origin::level
               ? std::optional(place_on(*scale, level.launch.command.back()))
               : std::nullopt;
}

GradingLevels line_up_levels(const intake::Context& context, const host::Job& job, const games::Game& game,
                             const model::Settings& settings, const std::optional<std::string>& list,
                             const Points& points, std::vector<std::string> taken_names) {
    const bool is_usual = !list && points.empty();
    const std::string field = list || is_usual ? "levels" : "points";
    const auto that_play = [&](const std::vector<std::string>& names) {
        intake::EntryList entries = level_entries(context, game, field, names);
        entries.taken_names = taken_names;
        return intake::line_up(context, job, game, settings, entries);
    };
    std::vector<std::string> names =
        split_at(trimmed(list.value_or(is_usual ? "easy,medium,hard" : "")), R"(\s*,\s*)");
    if (field == "points") {
        std::ranges::transform(points, std::back_inserter(names), &Points::value_type::first);
        std::ranges::stable_sort(names, {}, [&](const std::string& name) { return points.at(name); });
    } else if (names.empty()) {
        throw intake::BadField(field, "must list bots, such as easy,skill:60,./other");
    }
    intake::LineUp levels = that_play(names);
    if (is_usual && levels.bots.empty()) {
        levels = that_play({"random", "expert"});
    }
    if (!levels.excluded.empty()) {
        throw intake::BadField(
            field, fmt::format("has {}, which cannot play: {}", printable(levels.excluded[0].name),
                               printable(levels.excluded[0].cause)));
    }
    GradingLevels all{.levels = std::move(levels.bots)};
    if (battleship_rules(game) != nullptr &&
        std::ranges::none_of(all.levels, [&](const model::Entrant& level) {
            return place_of_level(game, level).has_value();
        })) {
        std::ranges::copy(intake::names_of(all.levels), std::back_inserter(taken_names));
        all.yardsticks = that_play({"skill:0", "skill:25", "skill:50", "skill:75", "skill:100"}).bots;
    }
    return all;
}

}  // namespace seabattle::formats
