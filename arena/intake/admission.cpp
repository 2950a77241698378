#include "arena/intake/admission.hpp"

#include <algorithm>

#include "arena/intake/build.hpp"
#include "arena/intake/own_files.hpp"
#include "arena/intake/relocation.hpp"
#include "arena/tournament/file_watch.hpp"
#include "protocol/error.hpp"

namespace seabattle::intake {
namespace {

int limit_for(std::optional<int> asked, int organisers, bool capped) {
    return capped ? std::min(asked.value_or(organisers), organisers) : asked.value_or(organisers);
}

}  // namespace

model::Launch launch_for(const host::Job& job, const Candidate& candidate, const model::Settings& settings) {
    const bool submitted = candidate.origin == model::Origin::submitted;
    const bool confined = settings.sandbox == "all" || (settings.sandbox == "submitted" && submitted);
    const auto capped = [&](bool chosen) {
        return !candidate.trusted_limits && (submitted || confined || chosen);
    };
    model::Launch launch{.command = candidate.manifest.run,
                         .folder = candidate.folder,
                         .env = candidate.manifest.env,
                         .confined = confined,
                         .readable = settings.allow_read,
                         .owns_folder = candidate.owns_folder,
                         .startup_ms = limit_for(candidate.manifest.startup_ms, settings.startup_ms,
                                                 capped(settings.startup_chosen)),
                         .memory_mb = limit_for(candidate.manifest.memory_mb, settings.memory_mb,
                                                capped(settings.memory_chosen))};
    launch.readable.insert(launch.readable.end(), candidate.readable.begin(), candidate.readable.end());
    if (launch.confined) {
        job.require_sandbox();
        // Only a command that the organiser wrote may open files to a bot. A bot.json could name anything.
        if (!candidate.owns_folder || candidate.trusted_limits) {
            std::ranges::copy(named_files(launch.command, launch.folder),
                              std::back_inserter(launch.readable));
        }
    }
    return launch;
}

model::Entrant admit(const host::Job& job, const store::Submissions& submissions, const Candidate& candidate,
                     const std::string& name, const model::Settings& settings) {
    model::Entrant bot{name, candidate.origin, launch_for(job, candidate, settings), candidate.version,
                       candidate.hash};
    if (!candidate.manifest.build.empty() && candidate.origin == model::Origin::outside) {
        if (bot.launch.confined) {
            const ScratchFolder scratch(submissions.staging_area());
            bot.hash = submissions.keep_files(
                stage_bot(job, candidate.folder, candidate.manifest, scratch.path(), bot.launch));
            bot.launch.folder = submissions.folder(bot.hash);
            bot.launch.owns_folder = true;
        } else {
            build_in_place(job, candidate.folder, candidate.manifest);
        }
    }
    record_code(bot);
    if (bot.origin == model::Origin::outside && bot.launch.owns_folder &&
        bot.launch.folder == candidate.folder) {
        record_data(bot, !candidate.manifest.build.empty());
    }
    return bot;
}

bool is_entrant(const Candidate& candidate, const model::Entrant& bot) {
    if (candidate.origin != bot.origin || std::ranges::count(candidate.names, bot.name) == 0) {
        return false;
    }
    return bot.origin == model::Origin::outside
               ? candidate.manifest.run == bot.launch.command &&
                     (!candidate.owns_folder || bot.launch.confined || candidate.folder == bot.launch.folder)
               : candidate.version == bot.version;
}

bool readmit(const host::Job& job, const store::Submissions& submissions, const fs::path& results_folder,
             model::Entrant& bot) {
    if (bot.launch.confined) {
        job.require_sandbox();
    }
    if (bot.origin == model::Origin::level) {
        // The arena may have been moved or upgraded.
        bot.launch.command.front() = level_program();
        bot.launch.folder = "/";
        if (bot.launch.confined) {
            bot.launch.readable = {level_program()};
        }
        const std::string before = bot.hash;
        record_code(bot);
        return bot.hash != before;
    }
    follow_store(submissions, bot);
    follow_project(results_folder, bot);
    if (const std::optional<std::string> problem = tournament::code_complaint(bot)) {
        throw InputError(*problem);
    }
    return false;
}

}  // namespace seabattle::intake
