#include "arena/site/practice/play.hpp"

#include <fmt/format.h>

#include "arena/intake/line_up.hpp"
#include "arena/intake/submit.hpp"
#include "arena/matches/driver.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {
namespace {

using State = PracticeRun::State;

class RemoteGuest final : public matches::Player {
public:
    explicit RemoteGuest(const SessionSide& side) : side_(side) {}

    model::Answer ask(std::string& lines, std::chrono::nanoseconds /*limit*/) override {
        line_ = side_.exchange(std::exchange(lines, ""));
        return {line_};
    }

    model::Traces dismiss(const Foul& /*foul*/) override { return {}; }

private:
    const SessionSide& side_;
    std::string line_;
};

model::Entrant level_of(const intake::Context& context, const host::Job& job, const PracticeRun& run) {
    return intake::admit(context, job, intake::find_bot(run.against, "/", context.submissions), run.against,
                         run.terms.settings);
}

/// False once its time is used up.
bool play_trial_match(const host::Job& job, PracticeRun& run, const std::array<model::Entrant, 2>& bots,
                      std::int64_t first, const std::function<bool()>& has_time) {
    const tools::GuestTerms& terms = run.terms;
    const matches::MatchSeeds seeds = terms.seeds_from(first);
    const matches::MatchTerms clocks =
        matches::match_terms(*terms.game, terms.settings, terms.games_from(first));
    host::CoreLease core(job.host.cores());
    matches::SeatedBot own(job, core, bots[0].launch, clocks, seeds.of_seat(0),
                           {.said = [&](std::string_view text) { run.add_stderr(text); }});
    matches::SeatedBot level(job, core, bots[1].launch, clocks, seeds.of_seat(1));
    matches::Match match({clocks.games, [&](int game) { return terms.game->start(seeds.setup(game)); }},
                         {&own.seat, &level.seat});
    while (!match.is_over() && has_time()) {
        matches::play_game(match, {&own.process, &level.process});
        run.set_match({first / terms.settings.match_length,
                       first,
                       {0, 1},
                       match.records(),
                       {},
                       {own.seat.request_state()}});
    }
    own.leave();
    return match.is_over();
}

}  // namespace

void play_remote_bot(const SessionSide& side, PracticeRun& run) {
    const host::Job job = side.context.job(run.terms.settings);
    tools::GuestTerms terms = run.terms;
    terms.opponent = level_of(side.context, job, run);
    run.set_state(State::playing);
    RemoteGuest guest(side);
    std::string ending =
        tools::play_guest(job, terms, guest, [&](const model::MatchRecord& match) { run.set_match(match); });
    run.set_state(State::done);
    side.mailbox.close(std::move(ending));
}

void play_upload(const intake::Context& context, PracticeRun& run, const fs::path& file,
                 const fs::path& folder) {
    intake::SubmitTerms terms{.game = run.terms.game, .settings = run.terms.settings, .hidden = {folder}};
    terms.settings.sandbox = "submitted";
    context.job(terms.settings).await_turn({});
    run.set_state(State::checking);
    // One that fails its check plays all the same, as its stderr and its input show why.
    const auto play = [&](const host::Job& job, const model::Entrant& bot, const model::CheckResult& check) {
        run.set_check(check);
        run.set_state(State::playing);
        const std::array bots{bot, level_of(context, job, run)};
        const host::Seconds before = job.turn->spent_on(bot.launch.folder);
        const auto has_time = [&] {
            return job.turn->spent_on(bot.launch.folder) - before < most_trial_time;
        };
        for (std::int64_t first = 0; run.terms.games_from(first) > 0; first += terms.settings.match_length) {
            if (!play_trial_match(job, run, bots, first, has_time)) {
                run.add_warning(fmt::format("it is slow, so the games were ended after {:g} seconds",
                                            most_trial_time.count()));
                return;
            }
        }
    };
    if (const model::CheckResult check =
            intake::try_bot(context, terms, {file}, context.submissions.staging_area(), play);
        !check.problems.empty()) {
        run.set_check(check);
    }
    run.set_state(State::done);
}

}  // namespace seabattle::site
