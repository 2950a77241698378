#include "arena/matches/startup_check.hpp"

#include "arena/matches/driver.hpp"
#include "arena/matches/thread_group.hpp"

namespace seabattle::matches {
namespace {

std::optional<Absence> call_bot(const host::Job& job, const MatchTerms& terms, const model::Launch& launch) {
    host::CapturedText said;
    host::CoreLease core(job.host.cores());
    SeatedBot bot(
        job, core, launch, terms, [](int /*game*/) { return 0; },
        {.ended = [&](const host::Process& process, const Foul* /*foul*/) { said = process.stderr_text(); }});
    try {
        if (const std::optional<SeatedBot::Refusal> refusal = bot.greet()) {
            const std::string stderr_tail = said.last_line();
            const bool quotes = !refusal->declined && !stderr_tail.empty();
            return Absence{refusal->foul.what() + (quotes ? "; its stderr says: " + stderr_tail : ""),
                           refusal->declined, refusal->foul.reason(), said.ending(8192)};
        }
    } catch (const host::CannotStart& error) {
        return Absence{.cause = error.what()};
    }
    bot.leave();
    return std::nullopt;
}

}  // namespace

std::vector<std::optional<Absence>> startup_check(const host::Job& job, const games::Game& game,
                                                  const model::Settings& settings,
                                                  std::span<const model::Entrant> bots, int jobs) {
    const MatchTerms terms = match_terms(
        game, settings, static_cast<int>(std::min<std::int64_t>(settings.match_length, settings.games)));
    std::vector<std::optional<Absence>> absences(bots.size());
    for_each_index(job, bots.size(), jobs, [&](const host::Job& own, std::size_t bot) {
        absences[bot] = call_bot(own, terms, bots[bot].launch);
    });
    return absences;
}

}  // namespace seabattle::matches
