#include "arena/tools/tune/tune.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "arena/intake/build.hpp"
#include "arena/matches/results_folder.hpp"
#include "arena/store/folder_lock.hpp"
#include "arena/support/hash.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/shell.hpp"
#include "arena/tools/bench/bench.hpp"
#include "arena/tools/bench/output.hpp"
#include "arena/tools/tune/output.hpp"
#include "arena/tools/tune/tuner.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

TuningSchedule schedule_for(const TuneRequest& request) {
    const model::Settings& settings = request.settings;
    const int length =
        request.match_length_chosen
            ? settings.match_length
            : static_cast<int>(std::clamp<std::int64_t>(settings.games / 200 * 2, 2, settings.match_length));
    const auto schedule =
        TuningSchedule::within(settings.games, length, static_cast<int>(request.parameters.size()));
    if (!schedule) {
        throw intake::BadField(
            "games",
            fmt::format("must be at least {}, for a search and a test in matches of {}", 6 * length, length));
    }
    return *schedule;
}

void require_all_gaps_filled(const model::Launch& launch, const std::vector<Parameter>& parameters) {
    const model::Launch filled = with_values(launch, parameters, std::vector<double>(parameters.size()));
    for (const std::string& word : filled.command) {
        // A script that is given as a word may have braces of its own.
        if (has_pattern(word, R"(\A[^\s$]*\{[A-Za-z_][\w.-]*\}\S*\z)")) {
            const std::size_t open = word.find('{');
            const std::string name = word.substr(open + 1, word.find('}', open) - open - 1);
            throw InputError(
                fmt::format("the command has {{{0}}}, and no --param {0}=LOW:HIGH", printable(name, 40)));
        }
    }
}

/// Gives each parameter its start and its kind, and makes sure that the bot starts with them.
std::vector<Parameter> settled(const intake::Context& context, const host::Job& job,
                               const TuneRequest& request, const model::Entrant& bot) {
    Tuning tuning{.parameters = request.parameters};
    for (Parameter& one : tuning.parameters) {
        const auto preset = bot.launch.env.find(one.name);
        const std::optional<double> usual =
            preset == bot.launch.env.end() ? std::nullopt : parse_number<double>(preset->second);
        const bool takes_usual = !one.start && usual >= one.low && usual <= one.high;
        if (takes_usual && *usual != std::round(*usual)) {
            one.is_whole = false;
        }
        const double middle = (one.low + one.high) / 2;
        one.start =
            takes_usual ? usual : one.start.value_or(one.is_whole == false ? middle : std::floor(middle));
    }
    const auto absence_with = [&](const std::vector<double>& values) {
        model::Entrant trial = bot;
        trial.launch = with_values(bot.launch, tuning.parameters, values);
        return intake::absence_of(job, *request.game, request.settings, trial);
    };
    if (const std::optional<std::string> cause = absence_with(tuning.start())) {
        throw InputError(fmt::format("{} cannot play with {}: {}", printable(bot.name),
                                     values_text(tuning.parameters, tuning.start()), *cause));
    }
    for (std::size_t index = 0; index < tuning.parameters.size(); ++index) {
        if (Parameter& one = tuning.parameters[index]; !one.is_whole) {
            std::vector<double> values = tuning.start();
            values[index] = one.low + 0.5;
            one.is_whole = absence_with(values).has_value();
            const bool is_in_middle = !request.parameters[index].start && !bot.launch.env.contains(one.name);
            one.start = is_in_middle ? one.value_at(0.5) : one.start;
        }
    }
    context.listener.note(parameters_text(tuning.parameters));
    return tuning.parameters;
}

std::string hash_of_players(const TunerSetup& setup) {
    const auto of = [](const model::Entrant& bot) {
        // A level's changes with every upgrade.
        return bot.origin == model::Origin::level ? bot.launch.command.back()
                                                  : fmt::format("{} {}", bot.hash, bot.launch.env);
    };
    return hash_text(fmt::format("{}\n{}\n{}", of(setup.bot), setup.other ? of(*setup.other) : "",
                                 setup.settings.rules_json));
}

void require_same_order(const TuneRequest& request, const TuningOrder& stored) {
    if (request.order.bot != stored.bot || request.order.options != stored.options) {
        const std::string folder = printable(shell_quoted(*request.folder));
        throw InputError(
            fmt::format("{0} holds a tuning with another bot or other options; choose another --out, or go "
                        "on with: seabattle resume {0}",
                        folder));
    }
}

TunerSetup enter_players(const intake::Context& context, const host::Job& job, const TuneRequest& request,
                         matches::Logs& logs) {
    TunerSetup setup{.game = *request.game, .settings = request.settings, .jobs = request.jobs, .logs = logs};
    const std::string name = request.bot.names.front();
    intake::note_unconfined(context, job, {&request.bot, 1}, {name}, request.settings);
    try {
        setup.bot = intake::admit(context, job, request.bot, name, request.settings);
    } catch (const intake::NotPlayable& failure) {
        throw InputError(fmt::format("{} cannot play: {}", printable(name), failure.what()));
    }
    require_all_gaps_filled(setup.bot.launch, request.parameters);
    if (request.other) {
        setup.other =
            intake::line_up(context, job, *request.game, request.settings, {{*request.other}}).bots.front();
        setup.other->name += setup.other->name == name ? "#2" : "";
    }
    return setup;
}

Readers readers_of(const TunerSetup& setup) {
    const bool has_entrant = setup.bot.origin == model::Origin::submitted ||
                             (setup.other && setup.other->origin == model::Origin::submitted);
    return has_entrant ? Readers::owner : Readers::anyone;
}

void note_forfeits(const intake::Context& context, const Tuner& tuner, const TunerSetup& setup) {
    for (const int side : {0, 1}) {
        if (const Conduct& conduct = tuner.conduct()[side]; conduct.forfeits > 0) {
            context.listener.note(
                "warning: " +
                first_forfeit_text({.name = (side == 0 ? setup.bot : *setup.other).name, .conduct = conduct},
                                   "game"));
        }
    }
}

void play_tuning(const intake::Context& context, const host::Job& job, TunerSetup setup,
                 const fs::path& folder, TuningFile& file) {
    constexpr int steps_to_give_up = 5;
    Tuning& tuning = file.tuning;
    setup.show_progress = [&](const std::vector<std::string>& notes) {
        for (const std::string& note : notes) {
            context.listener.note(note);
        }
        context.listener.progress({tuning.games_played(), tuning.schedule.games(), tuning_status(tuning)});
    };
    Tuner tuner(job, setup, tuning);
    try {
        while (tuning.is_searching()) {
            tuner.take_step();
            if (tuning.search.step == steps_to_give_up && tuning.forfeits == tuning.games_played()) {
                note_forfeits(context, tuner, setup);
                throw InputError(
                    fmt::format("{} has forfeited every game, so there is nothing to tune; `seabattle check` "
                                "lists its faults",
                                printable(setup.bot.name)));
            }
            write_tuning(folder, file, readers_of(setup));
            // For a log, where no bar is drawn.
            if (const int tenth = std::max(tuning.search.steps / 10, 1); tuning.search.step % tenth == 0) {
                context.listener.note(
                    fmt::format("{}, {}", counted(tuning.games_played(), "game"), tuning_status(tuning)));
            }
        }
        tuner.test([&] { write_tuning(folder, file, readers_of(setup)); });
    } catch (const Interrupted&) {
        context.listener.note(fmt::format("Interrupted after {}. Go on with: seabattle resume {}",
                                          counted(tuning.games_played(), "game"),
                                          printable(shell_quoted(folder))));
    }
    context.listener.play_ended();
    note_forfeits(context, tuner, setup);
}

}  // namespace

Tuned tune_bot(const intake::Context& context, const TuneRequest& request) {
    if (request.aim != Aim::score) {
        const std::string_view command =
            request.aim == Aim::shots ? "tune without --against" : "tune --hiding";
        require_solo_rules(games::as_battleship(*request.game, command).rules(), command,
                           "tune the score, with only --against BOT");
    }
    const TuningSchedule schedule = schedule_for(request);
    std::optional<TuningFile> file = request.folder ? read_tuning(*request.folder) : std::nullopt;
    const fs::path folder = file ? *request.folder : matches::results_folder(request.folder, "tune");
    if (file) {
        require_same_order(request, file->order);
        if (file->tuning.is_complete()) {
            return {folder, file->tuning};
        }
    }
    host::Job job = context.job(request.settings);
    job.hidden.push_back(folder);
    matches::Logs logs(folder, false);
    const TunerSetup setup = enter_players(context, job, request, logs);
    if (!file) {
        Tuning tuning{request.seed.value_or(random_token()),     request.aim, hash_of_players(setup),
                      settled(context, job, request, setup.bot), schedule,    {.steps = schedule.steps}};
        for (const Parameter& one : tuning.parameters) {
            tuning.search.point.push_back(one.share_of(*one.start));
        }
        file = {request.order, tuning};
    } else if (file->tuning.bot_hash != hash_of_players(setup)) {
        throw InputError(
            fmt::format("the bot, its opponent or the rules have changed since {} was begun; undo that, or "
                        "start anew with another --out",
                        printable(folder.string())));
    }
    store::make_writable_folder(folder);
    const Descriptor lock = store::lock_results_folder(folder);
    if (readers_of(setup) == Readers::owner) {
        make_private_folder(folder / "logs");
    }
    write_tuning(folder, *file, readers_of(setup));
    play_tuning(context, job, setup, folder, *file);
    return {folder, file->tuning};
}

}  // namespace seabattle::tools
