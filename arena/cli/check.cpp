#include <fmt/format.h>

#include "arena/cli/checking.hpp"
#include "arena/cli/line_up.hpp"
#include "arena/cli/options.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

int check_one_bot(const Arguments& arguments) {
    const games::GamePointer game = read_rules(arguments);
    const store::Settings settings = read_settings(arguments, *game, check_games);
    arguments.integer("games", 1, store::max_match_length);
    const entry::Candidate candidate = find_bots(arguments.operands).front();
    const std::string& name = candidate.names.front();
    std::optional<tournament::Logs> logs;
    if (settings.transcript || arguments.has("out")) {
        logs.emplace(read_out_folder(arguments, "check"), settings.transcript);
    }

    host::catch_interrupts();
    host::Host host(settings.strict_cpu);
    host.hide(store::Submissions().home());
    const entry::Terms terms = read_terms(arguments, settings);
    note_unconfined(host, {&candidate, 1}, {name}, terms);
    entry::CheckResult result;
    try {
        const store::Entrant bot = entry::admit(host, candidate, name, terms);

        result = entry::check_bot(host, *game, settings, bot, logs ? &*logs : nullptr);
    } catch (const entry::BuildFailed& failure) {
        result = failed_build(failure, true);
    }
    if (settings.transcript) {
        note("The transcripts are in " +
             printable(logs->transcript_file(name, "games").parent_path().string()));
    }
    if (arguments.has("json")) {
        print_json(check_json(result));
    } else {
        print(check_text(name, result, stdout_style()));
    }
    return result.problems.empty() ? exit_done : exit_failed;
}

}  // namespace

Command check_command() {
    return {"check",
            "Test a bot against the protocol, and list every problem",
            {"BOT", "The bot to test", 1, 1},
            options({{"games", "N", fmt::format("Games to play in one process (default {})", check_games)}},
                    {"rules", "limits", "transcript", "out", "json"}),
            check_one_bot};
}

}  // namespace seabattle::cli
