#include "arena/tournament/roll_call.hpp"

#include "arena/tournament/bot_player.hpp"
#include "arena/tournament/workers.hpp"

namespace seabattle::tournament {
namespace {

std::optional<Absence> call_bot(host::Host& host, const MatchTerms& terms, const host::Launch& launch) {
    std::string last_words;
    host::CoreLease core(host.cores(), host.strict_cpu());
    BotPlayer player(host, core, launch, terms, [](int /*game*/) { return 0; },
                     {.ended = [&](const host::Process& process, const Foul* /*foul*/) {
                         last_words = process.stderr_text().last_line();
                     }});
    try {
        player.greet(0);
    } catch (const host::CannotStart& error) {
        return Absence{error.what()};
    } catch (const Declined& declined) {
        return Absence{declined.what(), true};
    } catch (const Foul& foul) {
        player.dismiss(foul);
        return Absence{foul.what() + (last_words.empty() ? "" : "; its stderr says: " + last_words)};
    }
    player.close();
    return std::nullopt;
}

}  // namespace

std::vector<std::optional<Absence>> roll_call(host::Host& host, const games::Game& game,
                                              const store::Settings& settings,
                                              std::span<const store::Entrant> bots, int jobs) {
    const MatchTerms terms = match_terms(
        game, settings, static_cast<int>(std::min<std::int64_t>(settings.match_length, settings.games)));
    std::vector<std::optional<Absence>> absences(bots.size());
    run_workers(host, {.to = std::ssize(bots),
                       .jobs = jobs,
                       .play =
                           [&](std::int64_t bot) {
                               absences[bot] = call_bot(host, terms, bots[bot].launch);
                               return store::MatchRecord();
                           },
                       .take = [](std::vector<store::MatchRecord>& /*finished*/) { return true; }});
    return absences;
}

}  // namespace seabattle::tournament
