#include "arena/intake/check.hpp"

#include "arena/intake/build.hpp"
#include "arena/intake/line_up.hpp"
#include "arena/intake/submit.hpp"
#include "arena/matches/results_folder.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {

model::CheckResult check_bot(const Context& context, const CheckRequest& request) {
    const model::Settings& settings = request.settings;
    const std::string& name = request.bot.names.front();
    std::optional<matches::Logs> logs;
    fs::path folder;
    if (settings.transcript || request.folder) {
        folder = matches::results_folder(request.folder, "check");
        if (request.bot.origin == model::Origin::submitted) {
            make_private_folder(folder / "logs");
        }
        logs.emplace(folder, settings.transcript);
    }
    const host::Job job = context.job(settings);
    note_unconfined(context, job, {&request.bot, 1}, {name}, settings);
    try {
        const model::Entrant bot = admit(context, job, request.bot, name, settings);
        model::CheckResult result = check_bot(job, *request.game, settings, bot, logs ? &*logs : nullptr);
        if (settings.transcript) {
            context.listener.note("The transcripts are in " +
                                  printable(logs->transcript_file(name, "games").parent_path().string()));
        }
        if (const std::string input = result.input(); logs && !input.empty()) {
            fs::create_directories(folder);
            write_file(folder / "input.jsonl", input);
        }
        if (result.problems.empty() && !bot.launch.confined && request.bot.hand_in &&
            settings.sandbox != "off") {
            for (const std::string& problem :
                 problems_if_submitted(context, {request.game, settings}, *request.bot.hand_in)) {
                result.warnings.push_back("it would fail `submit`, which copies and confines it: " + problem);
            }
        }
        return result;
    } catch (const NotPlayable& failure) {
        return failure.as_check();
    }
}

}  // namespace seabattle::intake
