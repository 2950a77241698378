#include "arena/tools/calibrate/calibrate.hpp"

#include <fmt/format.h>

#include "arena/matches/results_folder.hpp"
#include "arena/matches/worker_pool.hpp"
#include "arena/stats/points.hpp"
#include "arena/store/folder_lock.hpp"
#include "arena/support/hash.hpp"
#include "arena/tools/bench/output.hpp"
#include "arena/tools/bench/solo.hpp"
#include "arena/tools/parameters/entry.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

/// The contenders' numbers begin with one for each seat of the bot that is calibrated.
constexpr int own_contenders = 2;

class Calibrator {
public:
    Calibrator(const intake::Context& context, const host::Job& job, const CalibrateRequest& request,
               const model::Entrant& bot, std::span<const model::Entrant> others, const fs::path& folder,
               Calibration& calibration)
        : context_(context),
          game_(*request.game),
          bot_(bot),
          others_(others),
          calibration_(calibration),
          logs_(folder, false),
          conditions_(game_, request.settings, own_contenders + others.size(), &logs_),
          workers_(job, request.jobs, conditions_) {}

    /// Calls `save` whenever there is more to keep.
    void play(const std::function<void()>& save) {
        while (!calibration_.is_complete) {
            play_round(calibration_.next_round(), save);
            require_sound_settings();
            calibration_.end_round();
            save();
            // For a log, where no bar is drawn.
            if (calibration_.rounds_ended % 4 == 0) {
                context_.listener.note(fmt::format("{} of {}", with_commas(calibration_.games_played()),
                                                   counted(budget(), "game")));
            }
        }
        workers_.clear();
    }

    void note_forfeits() const {
        const auto warn = [&](const std::string& name, const Conduct& conduct) {
            if (conduct.forfeits > 0) {
                context_.listener.note("warning: " +
                                       first_forfeit_text({.name = name, .conduct = conduct}, "game"));
            }
        };
        warn(bot_.name, own_conduct_);
        for (const auto& [name, conduct] : others_conduct_) {
            warn(name, conduct);
        }
    }

private:
    std::int64_t budget() const {
        return std::int64_t{calibration_.match_budget} * calibration_.match_length;
    }

    model::Entrant entrant_of(stats::CurvePlayer player) const {
        const double value = calibration_.knob.value_at(player.share);
        return player.other >= 0 ? others_[player.other]
                                 : with_values(bot_, {&calibration_.knob, 1}, {&value, 1});
    }

    void play_round(const std::vector<stats::CurvePair>& pairs, const std::function<void()>& save) {
        const std::int64_t first = calibration_.matches_settled;
        const int games = calibration_.match_length;
        std::vector<std::array<model::Entrant, 2>> bots;
        bots.reserve(pairs.size());
        for (const stats::CurvePair& pair : pairs) {
            bots.push_back({entrant_of(pair.a), entrant_of(pair.b)});
        }
        const auto prepared = [&](std::int64_t id) {
            const auto at = static_cast<std::size_t>(id - first);
            matches::PreparedMatch made{.id = id, .first_game = id * games};
            for (int seat = 0; const stats::CurvePlayer player : {pairs[at].a, pairs[at].b}) {
                made.contenders[seat] = {player.other >= 0 ? own_contenders + player.other : seat,
                                         &bots[at][seat], bots[at][seat].name};
                ++seat;
            }
            made.set_games(game_, games, {calibration_.seed, {"a", "b"}, id * games});
            if (at + 1 < pairs.size() && pairs[at + 1] == pairs[at]) {
                made.sequel = id + 1;
            }
            return made;
        };
        const auto take = [&](std::vector<model::MatchRecord>& finished) {
            for (const model::MatchRecord& match : finished) {
                add(match, pairs[match.id - first]);
            }
            if (!finished.empty()) {
                save();
            }
            for (const std::string& note : conditions_.trust.take_notes()) {
                context_.listener.note(note);
            }
            context_.listener.progress({calibration_.games_played(), budget()});
            return true;
        };
        workers_.play({.from = std::ssize(calibration_.matches),
                       .to = first + std::ssize(pairs),
                       .in_order = true,
                       .prepared = prepared,
                       .take = take});
    }

    void add(const model::MatchRecord& match, stats::CurvePair pair) {
        const stats::MatchScore score = stats::match_score(match, 0);
        calibration_.matches.push_back(
            {pair, static_cast<int>(score.won + score.drawn + score.lost), score.points()});
        const auto own_forfeits = std::ranges::count_if(match.games, [&](const games::GameRecord& game) {
            return (pair.a.other < 0 && game.outcome.is_forfeit_by(0)) ||
                   (pair.b.other < 0 && game.outcome.is_forfeit_by(1));
        });
        calibration_.forfeits += own_forfeits;
        for (int seat = 0; const stats::CurvePlayer player : {pair.a, pair.b}) {
            const Conduct conduct = conduct_in(match, seat++);
            if (player.other >= 0) {
                others_conduct_[others_[player.other].name].add(conduct);
            } else if (conduct.first_forfeit) {
                if (conduct.forfeits == std::ssize(match.games)) {
                    calibration_.broken.push_back(player.share);
                }
                if (!own_conduct_.first_forfeit) {
                    own_conduct_.first_forfeit = conduct.first_forfeit;
                    own_conduct_.first_forfeit->detail += " (with " + range_text({player.share}) + ")";
                }
            }
        }
        own_conduct_.forfeits += own_forfeits;
    }

    std::string range_text(const std::vector<double>& shares) const {
        const Parameter& knob = calibration_.knob;
        const std::string low = knob.text_of(knob.value_at(std::ranges::min(shares)));
        const std::string high = knob.text_of(knob.value_at(std::ranges::max(shares)));
        return low == high ? knob.name + "=" + low : fmt::format("{} from {} to {}", knob.name, low, high);
    }

    /// A setting that cannot play would pass for the weakest, and be made a level.
    void require_sound_settings() const {
        constexpr std::size_t matches_to_give_up = 3;
        if (calibration_.broken.size() < matches_to_give_up) {
            return;
        }
        context_.listener.play_ended();
        note_forfeits();
        throw InputError(
            fmt::format("{} forfeits whole matches with {}, so its strength there cannot be measured; mend "
                        "it or narrow --param, and start anew in another folder",
                        printable(bot_.name), range_text(calibration_.broken)));
    }

    const intake::Context& context_;
    const games::Game& game_;
    const model::Entrant& bot_;
    std::span<const model::Entrant> others_;
    Calibration& calibration_;
    matches::Logs logs_;
    matches::Conditions conditions_;
    matches::WorkerPool workers_;
    Conduct own_conduct_;
    std::map<std::string, Conduct> others_conduct_;
};

Calibration with_budget(const CalibrateRequest& request) {
    constexpr std::int64_t most_matches = 100'000;
    const model::Settings& settings = request.settings;
    const std::int64_t least_matches = 50 + 10 * request.goal.levels.value_or(0);
    const auto length =
        static_cast<int>(request.match_length_chosen
                             ? settings.match_length
                             : std::clamp<std::int64_t>(settings.games / 400 * 2, 2, settings.match_length));
    const std::int64_t matches = settings.games / length;
    if (matches < least_matches || matches > most_matches) {
        throw intake::BadField("games", fmt::format("must be from {} to {}, in matches of {}",
                                                    with_commas(least_matches * length),
                                                    with_commas(most_matches * length), length));
    }
    return {.seed = request.seed.value_or(random_token()),
            .rules = request.game->name(),
            .knob = request.knob,
            .goal = request.goal,
            .match_length = length,
            .match_budget = static_cast<int>(matches)};
}

/// The bot to match, and the built-in levels that play these rules.
std::vector<model::Entrant> other_bots(const intake::Context& context, const host::Job& job,
                                       const CalibrateRequest& request, const Players& players) {
    std::vector<model::Entrant> others(players.others().begin(), players.others().end());
    intake::EntryList levels{.jobs = request.jobs, .first_default = 0};
    for (const bots::Level& level : bots::levels) {
        levels.candidates.push_back(intake::find_bot(std::string(level.name), "/", context.submissions));
    }
    std::ranges::move(intake::line_up(context, job, *request.game, request.settings, levels).bots,
                      std::back_inserter(others));
    return others;
}

void settle_knob(const ParameterBot& bot, Parameter& knob) {
    for (const double end : {knob.low, knob.high}) {
        bot.require_start({&end, 1});
    }
    if (const double fraction = knob.low + 0.5; !knob.is_whole) {
        knob.is_whole = !bot.starts_with({&fraction, 1});
    }
}

}  // namespace

Calibrated calibrate_bot(const intake::Context& context, const CalibrateRequest& request) {
    Calibration fresh = with_budget(request);
    std::optional<CalibrationFile> file = request.folder ? read_calibration(*request.folder) : std::nullopt;
    const fs::path folder = file ? *request.folder : matches::results_folder(request.folder, "calibrate");
    if (file) {
        require_same_order(request.order, file->order, folder, "a calibration");
        if (file->calibration.is_complete) {
            context.listener.note(finished_text(folder));
            return {folder, file->calibration};
        }
    }
    host::Job job = context.job(request.settings);
    job.hidden.push_back(folder);
    Players players(context, job, *request.game, request.settings, folder,
                    file ? file->players : std::vector<model::Entrant>(), request.find_players);
    std::vector<model::Entrant> others = other_bots(context, job, request, players);
    fresh.bot_hash = hash_of_players(players.bot(), others, request.settings);
    if (!file) {
        settle_knob(ParameterBot(job, *request.game, request.settings, players.bot(), {request.knob}),
                    fresh.knob);
        fresh.others = intake::names_of(others);
        context.listener.note("Calibrating " + parameters_text({&fresh.knob, 1}));
        file = {request.order, fresh};
    }
    require_same_players(fresh.bot_hash, file->calibration.bot_hash, folder);
    const Readers readers = prepare_folder(folder, players.bot(), others);
    const Descriptor lock = store::lock_results_folder(folder);
    file->players = players.keep();
    std::ranges::copy(players.others(), others.begin());
    file->calibration.bot_hash = hash_of_players(players.bot(), others, request.settings);
    const auto save = [&] { write_calibration(folder, *file, readers); };
    save();
    Calibrator calibrator(context, job, request, players.bot(), others, folder, file->calibration);
    try {
        calibrator.play(save);
    } catch (const Interrupted&) {
        context.listener.note(interruption_text(file->calibration.games_played(), folder));
    }
    context.listener.play_ended();
    calibrator.note_forfeits();
    return {folder, file->calibration};
}

}  // namespace seabattle::tools
