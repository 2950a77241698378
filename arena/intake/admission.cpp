#include "arena/intake/admission.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "arena/host/environment.hpp"
#include "arena/intake/build.hpp"
#include "arena/support/hash.hpp"
#include "arena/tournament/file_watch.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

/// /dev/stderr or /proc/uptime may look like a file, but is no part of any bot.
bool is_readable_file(const fs::path& path) {
    for (const char* pseudo : {"/dev", "/proc", "/sys"}) {
        if (is_within(path.lexically_normal(), pseudo) && !is_within(path.lexically_normal(), "/dev/shm")) {
            return false;
        }
    }
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && access(path.c_str(), R_OK) == 0;
}

/// The files that a command names, also as `--option=FILE`.
std::set<std::string> named_files(const std::vector<std::string>& command, const fs::path& folder) {
    std::set<std::string> files;
    for (const std::string& word : command) {
        for (const std::string& name : {word, word.substr(word.find('=') + 1)}) {
            const bool is_searched_for = &word == &command.front() && word.find('/') == std::string::npos;
            if (!is_searched_for && is_readable_file(folder / name)) {
                files.insert(normal_path(folder / name));
            }
        }
    }
    return files;
}

bool is_code(const fs::path& file) {
    static const std::set<std::string> extensions{".py", ".js", ".mjs", ".cjs", ".class", ".jar", ".so",
                                                  ".rb", ".pl", ".lua", ".sh",  ".php",   ".dll"};
    return extensions.contains(file.extension()) || file.filename() == "bot.json";
}

/// The files that are the bot. A shared interpreter is not among them: an update to it is no new bot.
std::set<std::string> own_files(const model::Launch& launch) {
    std::set<std::string> files = named_files(launch.command, launch.folder);
    if (launch.owns_folder) {
        visit_own_files(launch.folder, [&](const fs::directory_entry& file) {
            if (is_code(file) && is_readable_file(file)) {
                files.insert(file.path());
            }
        });
    }
    const auto program =
        host::find_program(launch.command.front(), host::bot_environment(launch)["PATH"], launch.folder);
    if (program && is_readable_file(*program) &&
        (files.empty() || !is_within(normal_path(*program), "/usr/bin"))) {
        files.insert(normal_path(*program));
    }
    // A confined author must not be able to stop the tournament by naming some file that changes.
    const bool only_inside = launch.confined && launch.owns_folder;
    std::erase_if(files, [&](const std::string& file) {
        return !is_utf8(file) ||
               (only_inside && !is_within(fs::canonical(file), fs::canonical(launch.folder)));
    });
    return files;
}

const std::string& level_hash() {
    static const std::string hash = is_readable_file(level_program()) ? hash_file(level_program()) : "";
    return hash;
}

void record_files(model::Entrant& bot) {
    bot.files.clear();
    if (bot.origin == model::Origin::level) {
        bot.hash = level_hash();
        bot.files[level_program()] = bot.hash;
        return;
    }
    std::multiset<std::string> hashes;
    for (const std::string& file : own_files(bot.launch)) {
        hashes.insert(bot.files[file] = hash_file(file));
    }
    if (bot.hash.empty()) {
        bot.hash =
            hashes.size() == 1 ? *hashes.begin() : hash_text(fmt::format("{}", fmt::join(hashes, " ")));
    }
}

int limit_for(std::optional<int> asked, int organisers, bool capped) {
    return capped ? std::min(asked.value_or(organisers), organisers) : asked.value_or(organisers);
}

/// Follows the store if it has moved.
void find_stored_files(const store::Submissions& submissions, model::Entrant& bot) {
    const fs::path old_folder = bot.launch.folder;
    const fs::path folder = submissions.folder(bot.hash);
    if (folder != old_folder && fs::exists(folder)) {
        bot.launch.folder = folder;
        for (const auto& [file, hash] : std::exchange(bot.files, {})) {
            bot.files[is_within(file, old_folder) ? folder / fs::path(file).lexically_relative(old_folder)
                                                  : fs::path(file)] = hash;
        }
    }
    if (!fs::exists(bot.launch.folder)) {
        throw InputError(fmt::format(
            "the files of {} (version {}) are not in {}; set SEABATTLE_HOME to their store, or submit them "
            "again",
            printable(bot.name), bot.version.value_or(0), printable(submissions.home().string())));
    }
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
    record_files(bot);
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

bool readmit(const host::Job& job, const store::Submissions& submissions, model::Entrant& bot) {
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
        record_files(bot);
        return bot.hash != before;
    }
    if (bot.origin == model::Origin::submitted) {
        find_stored_files(submissions, bot);
    }
    if (const std::optional<std::string> file = tournament::FileWatch().changed_file(bot)) {
        throw InputError(tournament::FileWatch::complaint(bot, *file));
    }
    return false;
}

}  // namespace seabattle::intake
