#include "arena/intake/admission.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/build.hpp"
#include "arena/intake/mending.hpp"
#include "arena/intake/own_files.hpp"
#include "arena/intake/preparation.hpp"
#include "arena/intake/relocation.hpp"
#include "arena/matches/file_watch.hpp"
#include "arena/support/hash.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/error.hpp"

namespace seabattle::intake {
namespace {

int limit_for(std::optional<int> asked, int organisers, bool capped) {
    return capped ? std::min(asked.value_or(organisers), organisers) : asked.value_or(organisers);
}

/// What a copy is kept under. It comes of the source, so that an unchanged bot is built once.
std::string copy_hash(const Preparation& copy, const model::Launch& launch) {
    return hash_text(
        fmt::format("copy {} {} {}", copy.source_hash(), launch.confined, fmt::join(launch.readable, "\n")));
}

Admission admit_copy(const host::Job& job, const store::Submissions& submissions, Candidate candidate,
                     const std::string& name, const model::Settings& settings) {
    const model::Launch confinement = launch_for(job, candidate, settings);
    const bool has_commands = !candidate.needs_copy();
    Preparation copy(
        job,
        has_commands ? HandIn{.path = candidate.folder, .manifest = candidate.manifest} : *candidate.hand_in,
        confinement, submissions.staging_area());
    const std::string hash = copy_hash(copy, confinement);
    if (!fs::exists(submissions.folder(hash))) {
        copy.build();
        const fs::path file = copy.folder() / "bot.json";
        fs::remove_all(file);
        write_file(file, store::manifest_text(copy.manifest()) + "\n");
        fs::permissions(file, static_cast<fs::perms>(0644));
        submissions.keep_files(copy.folder(), hash);
    }
    candidate.folder = submissions.folder(hash);
    candidate.owns_folder = true;
    candidate.manifest = store::read_manifest(candidate.folder / "bot.json");
    model::Entrant bot{name, candidate.origin, launch_for(job, candidate, settings), std::nullopt, hash};
    record_code(bot);
    return {bot, copy.is_decided() ? std::optional(candidate.manifest) : std::nullopt};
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
            std::ranges::copy(files_named_by({.command = launch.command, .folder = launch.folder}),
                              std::back_inserter(launch.readable));
        }
    }
    return launch;
}

Admission admit(const host::Job& job, const store::Submissions& submissions, Candidate candidate,
                const std::string& name, const model::Settings& settings) {
    if (const model::Launch launch = launch_for(job, candidate, settings);
        candidate.as_written && launch.confined) {
        candidate.manifest = mended(*candidate.as_written, {launch, job.hidden});
    }
    model::Entrant bot{name, candidate.origin, launch_for(job, candidate, settings), candidate.version,
                       candidate.hash};
    const bool needs_build = !candidate.manifest.build.empty() && candidate.origin == model::Origin::outside;
    const bool is_copied_to_store = bot.launch.confined && candidate.wants_copy && candidate.hand_in;
    if (is_copied_to_store && !candidate.owns_folder) {
        candidate.manifest.run.clear();
    }
    if (candidate.needs_copy() || is_copied_to_store || (needs_build && bot.launch.confined)) {
        return admit_copy(job, submissions, candidate, name, settings);
    }
    if (needs_build) {
        build_in_place(job, candidate.folder, candidate.manifest);
        bot.launch.command = mended(candidate.manifest, {bot.launch, job.hidden}).run;
    }
    record_code(bot);
    if (bot.origin == model::Origin::outside && bot.launch.owns_folder) {
        record_data(bot, needs_build);
    }
    return {bot};
}

void identify(const host::Job& job, const store::Submissions& submissions, Candidate& candidate,
              const model::Settings& settings) {
    if (candidate.needs_copy()) {
        const model::Launch confinement = launch_for(job, candidate, settings);
        candidate.hash = copy_hash(
            Preparation(job, *candidate.hand_in, confinement, submissions.staging_area()), confinement);
    }
}

bool is_entrant(const Candidate& candidate, const model::Entrant& bot) {
    if (candidate.origin != bot.origin || (std::ranges::count(candidate.names, bot.name) == 0 &&
                                           std::ranges::count(candidate.names, composed(bot.name)) == 0)) {
        return false;
    }
    if (candidate.needs_copy()) {
        return candidate.hash.empty() ? fs::path(bot.launch.folder).filename() == bot.hash
                                      : candidate.hash == bot.hash;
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
    if (const std::optional<std::string> problem = matches::code_complaint(bot)) {
        throw InputError(*problem);
    }
    return false;
}

}  // namespace seabattle::intake
