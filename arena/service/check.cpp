#include "arena/service/check.hpp"

#include "arena/intake/build.hpp"
#include "arena/service/line_up.hpp"
#include "arena/service/results_folder.hpp"
#include "protocol/text.hpp"

namespace seabattle::service {

model::CheckResult check_bot(const Context& context, const CheckRequest& request) {
    const model::Settings& settings = request.settings;
    const std::string& name = request.bot.names.front();
    std::optional<tournament::Logs> logs;
    if (settings.transcript || request.folder) {
        logs.emplace(results_folder(request.folder, "check"), settings.transcript);
    }
    const host::Job job = context.job(settings);
    note_unconfined(context, job, {&request.bot, 1}, {name}, settings);
    try {
        const model::Entrant bot = intake::admit(job, context.submissions, request.bot, name, settings);
        model::CheckResult result =
            intake::check_bot(job, *request.game, settings, bot, logs ? &*logs : nullptr);
        if (settings.transcript) {
            context.listener.note("The transcripts are in " +
                                  printable(logs->transcript_file(name, "games").parent_path().string()));
        }
        return result;
    } catch (const intake::BuildFailed& failure) {
        return failure.as_check();
    }
}

}  // namespace seabattle::service
