#include "arena/tools/tune/tune.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "arena/matches/results_folder.hpp"
#include "arena/store/folder_lock.hpp"
#include "arena/support/hash.hpp"
#include "arena/tools/bench/bench.hpp"
#include "arena/tools/bench/output.hpp"
#include "arena/tools/parameters/entry.hpp"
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

/// Gives each parameter its start and its kind, and makes sure that the bot starts with them.
std::vector<Parameter> settled(const intake::Context& context, const TuneRequest& request,
                               const ParameterBot& tuned) {
    const model::Entrant& bot = tuned.entrant();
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
    tuned.require_start(tuning.start());
    for (std::size_t index = 0; index < tuning.parameters.size(); ++index) {
        if (Parameter& one = tuning.parameters[index]; !one.is_whole) {
            std::vector<double> values = tuning.start();
            values[index] = one.low + 0.5;
            one.is_whole = !tuned.starts_with(values);
            const bool is_in_middle = !request.parameters[index].start && !bot.launch.env.contains(one.name);
            one.start = is_in_middle ? one.value_at(0.5) : one.start;
        }
    }
    context.listener.note("Tuning " + parameters_text(tuning.parameters));
    return tuning.parameters;
}

void note_forfeits(const intake::Context& context, const Tuner& tuner, const TunerSetup& setup) {
    for (std::size_t side = 0; side < tuner.conduct().size(); ++side) {
        if (const Conduct& conduct = tuner.conduct()[side]; conduct.forfeits > 0) {
            context.listener.note(
                "warning: " +
                first_forfeit_text(
                    {.name = (side == 0 ? setup.bot : setup.others[side - 1]).name, .conduct = conduct},
                    "game"));
        }
    }
}

void play_tuning(const intake::Context& context, const host::Job& job, TunerSetup setup,
                 const fs::path& folder, TuningFile& file, Readers readers, bool is_to_apply) {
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
        if (tuning.effects.empty() && tuning.search.step == 0) {
            tuner.try_parameters();
            write_tuning(folder, file, readers);
        }
        if (tuning.is_idle()) {
            context.listener.play_ended();
            return;
        }
        while (tuning.is_searching()) {
            tuner.take_step();
            if (tuning.search.step == steps_to_give_up && tuning.forfeits == tuning.games_played()) {
                note_forfeits(context, tuner, setup);
                throw InputError(
                    fmt::format("{} has forfeited every game, so there is nothing to tune; `seabattle check` "
                                "lists its faults",
                                printable(setup.bot.name)));
            }
            write_tuning(folder, file, readers);
            // For a log, where no bar is drawn.
            if (const int tenth = std::max(tuning.search.steps / 10, 1); tuning.search.step % tenth == 0) {
                context.listener.note(
                    fmt::format("{}, {}", counted(tuning.games_played(), "game"), tuning_status(tuning)));
            }
        }
        tuner.test([&] { write_tuning(folder, file, readers); });
    } catch (const Interrupted&) {
        context.listener.note(interruption_text(tuning.games_played(), folder) +
                              (is_to_apply ? " --apply" : ""));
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
        require_same_order(request.order, file->order, folder, "a tuning");
        if (file->tuning.is_complete()) {
            context.listener.note(finished_text(folder));
            return {folder, file->tuning};
        }
    }
    host::Job job = context.job(request.settings);
    job.hidden.push_back(folder);
    matches::Logs logs(folder, false);
    Players players(context, job, *request.game, request.settings, folder,
                    file ? file->players : std::vector<model::Entrant>(), request.find_players);
    const auto hash = [&] { return hash_of_players(players.bot(), players.others(), request.settings); };
    if (!file) {
        const ParameterBot bot(job, *request.game, request.settings, players.bot(), request.parameters);
        Tuning tuning{request.seed.value_or(random_token()), request.aim, hash(),
                      settled(context, request, bot),        schedule,    {.steps = schedule.steps}};
        for (const Parameter& one : tuning.parameters) {
            tuning.search.point.push_back(one.share_of(*one.start));
        }
        file = {request.order, tuning};
    }
    require_same_players(hash(), file->tuning.bot_hash, folder);
    const Readers readers = prepare_folder(folder, players.bot(), players.others());
    const Descriptor lock = store::lock_results_folder(folder);
    file->players = players.keep();
    file->tuning.bot_hash = hash();
    write_tuning(folder, *file, readers);
    play_tuning(context, job,
                {*request.game, request.settings, players.bot(), players.others(), request.jobs, logs},
                folder, *file, readers, request.is_to_apply);
    return {folder, file->tuning};
}

}  // namespace seabattle::tools
