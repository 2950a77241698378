#include "arena/intake/preparation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "arena/intake/build.hpp"
#include "arena/intake/causes.hpp"
#include "arena/intake/context.hpp"
#include "arena/intake/file_faults.hpp"
#include "arena/intake/languages.hpp"
#include "arena/intake/litter.hpp"
#include "arena/intake/mending.hpp"
#include "arena/intake/unpacking.hpp"
#include "arena/store/bot_folder.hpp"
#include "arena/support/hash.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

/// Empty if the folder has no bot.json.
std::optional<store::Manifest> manifest_in(const fs::path& folder, const std::string& shown) {
    std::vector<fs::path> files = entries_of(folder);
    std::erase_if(files, [](const fs::path& entry) { return !is_manifest(entry); });
    if (files.empty()) {
        return std::nullopt;
    }
    const fs::path file =
        std::ranges::count(files, folder / "bot.json") > 0 ? folder / "bot.json" : files.front();
    const std::string name = shown + "/" + printable(file.filename().string());
    const std::optional<fs::path> real = FileView::of_folder(folder).find_file(file.filename());
    if (!real) {
        throw InputError(name + " is not a plain file inside the bot's folder");
    }
    return store::read_manifest(*real, name);
}

/// A virtual environment is litter, unless the bot is told to use its packages or its own copy of Python.
bool uses_environment(const store::Manifest& manifest, const fs::path& folder) {
    const FileView inside = FileView::of_folder(folder);
    const fs::path program = manifest.run.empty() ? "" : manifest.run.front();
    return has_pattern(store::manifest_text(manifest), "site-packages") ||
           (inside.find(program.parent_path().parent_path() / "pyvenv.cfg") && inside.find(program) &&
            binary_kind(folder / program) == Binary::native);
}

/// A command is stored as JSON. Windows packs names in its own code page, and does not say in which.
void require_plain_names(const std::vector<std::string>& names) {
    if (const auto name = std::ranges::find_if_not(names, is_utf8); name != names.end()) {
        throw UnfitHandIn(code_page_problem(*name));
    }
}

/// A bot might pass its check without a file that it cannot open or read, and then play without it.
void require_whole_files(const fs::path& folder) {
    std::vector<std::string> names;
    for (const fs::path& file : tidy_files(folder)) {
        if (!is_document(file)) {
            names.push_back(file);
        }
    }
    require_plain_names(names);
    if (const std::optional<std::string> fault = lfs_pointer_in_use(folder)) {
        throw InputError(*fault);
    }
}

}  // namespace

Preparation::Preparation(const host::Job& job, const HandIn& hand_in, model::Launch confinement,
                         const fs::path& staging_area)
    : job_(job),
      confinement_(std::move(confinement)),
      shown_(printable(is_git_url(hand_in.path) ? hand_in.path.string()
                                                : normal_path(hand_in.path).filename().string())),
      scratch_(staging_area),
      folder_(scratch_.path() / "source") {
    judge([&] {
        copy_in(hand_in);
        require_whole_files(folder_);
        manifest_ = given_;
        if (manifest_.run.empty() && manifest_.build.empty()) {
            mend_sources(folder_);
            store::Manifest reading = recognise(folder_, view_of({}), shown_);
            manifest_.run = reading.run;
            manifest_.build = reading.build;
            manifest_.env.merge(reading.env);
        } else {
            mend_files(folder_);
        }
        manifest_ = mended(manifest_, view_of({}));
        require_plain_names(manifest_.build);
        require_plain_names(manifest_.run);
    });
    source_hash_ = hash_text(store::hash_folder(folder_) + store::manifest_text(manifest_));
}

void Preparation::copy_in(const HandIn& hand_in) {
    const fs::path found = find_bot_in(job_, hand_in, scratch_.path());
    const bool is_folder = fs::is_directory(found);
    const std::optional<store::Manifest> own =
        hand_in.manifest ? hand_in.manifest : manifest_in(found, shown_);
    given_ = own.value_or(store::Manifest());
    if (!hand_in.commands_are_defaults || (is_folder && !own)) {
        given_.run = hand_in.run.empty() ? given_.run : hand_in.run;
        given_.build = hand_in.build.empty() ? given_.build : hand_in.build;
    }
    if (given_.run.empty() && given_.build.empty() && !holds_program(found)) {
        throw NoProgram(
            {fmt::format("{} {} no program; hand in a bot's source, or say how it starts with a bot.json",
                         shown_, is_folder ? "holds" : "is"),
             "Or give --run COMMAND"});
    }
    if (!is_folder) {
        store::copy_bot_file(found, folder_, true);
        return;
    }
    const bool keeps_environment = uses_environment(given_, found);
    store::copy_bot_folder(found, shown_, folder_, true, [&](const fs::path& entry) {
        if (!keeps_environment) {
            return is_litter_in((found / entry).parent_path(), entry.filename());
        }
        const bool is_wanted = !fs::is_symlink(found / entry) &&
                               !is_litter(entry.filename(), [](const fs::path&) { return false; });
        return !is_wanted && is_litter_in(found, entry);
    });
}

void Preparation::build() {
    judge([&] {
        const bool awaits_run = manifest_.run.empty() || manifest_.run.front() == made_program;
        const ProgramStamps before = awaits_run ? stamp_programs(folder_) : ProgramStamps();
        if (!manifest_.build.empty()) {
            run_own_build();
        }
        if (awaits_run) {
            settle_run(before);
        }
        manifest_.run = mended(manifest_, view_of({})).run;
        require_plain_names(manifest_.run);
        // Copied again, so that what the build made is checked like the rest.
        const fs::path built = scratch_.path() / "bot";
        store::copy_bot_folder(folder_, shown_, built, false, [&](const fs::path& entry) {
            return awaits_run && is_litter_in((folder_ / entry).parent_path(), entry.filename());
        });
        folder_ = built;
        const std::string& program = manifest_.run.front();
        const FileView inside = FileView::of_folder(folder_);
        if (program.find('/') != std::string::npos && !inside.beyond(program)) {
            if (const std::optional<model::Problem> obstacle = obstacle_to(job_, view_of(manifest_.run))) {
                throw NotPlayable(*obstacle);
            }
            if (const std::optional<fs::path> file = inside.find_file(program)) {
                fs::permissions(*file, static_cast<fs::perms>(0755));
            }
        }
        // The store reads it back under the limits of a bot.json.
        store::manifest_from(Fields(store::manifest_json(manifest_), shown_));
    });
}

void Preparation::run_own_build() const {
    try {
        run_build(job_, launch_of(manifest_.build), true);
    } catch (const NotPlayable& failure) {
        if (!has_pattern(
                failure.build_output,
                R"(older than the `20\d\d` edition|feature `edition20\d\d` is required|lock file version)")) {
            throw;
        }
        mend_for_older_cargo(folder_);
        try {
            run_build(job_, launch_of(manifest_.build), true);
        } catch (const NotPlayable& again) {
            throw NotPlayable(
                {again.problem.text +
                     ". This machine's cargo is too old for its edition or its Cargo.lock, so it was built "
                     "as "
                     "edition 2021; write it for that one, or have the organiser install a newer cargo",
                 again.problem.advice, again.problem.fault},
                again.build_output);
        }
    }
}

void Preparation::settle_run(const ProgramStamps& before) {
    manifest_.run = command_for_made(folder_, before, manifest_, shown_);
    if (!manifest_.run.empty()) {
        return;
    }
    try {
        store::Manifest reading = recognise(folder_, view_of({}), shown_, true);
        manifest_.run = reading.run;
        manifest_.env.merge(reading.env);
    } catch (const InputError&) {
        throw NotPlayable(
            {fmt::format("its build `{}` made no program; say what to build and run in a bot.json",
                         printable(fmt::format("{}", fmt::join(manifest_.build, " ")), 80)),
             "Or give --build COMMAND and --run COMMAND"});
    }
}

model::Launch Preparation::launch_of(const std::vector<std::string>& command) const {
    model::Launch launch = confinement_;
    launch.command = command;
    launch.folder = folder_;
    launch.env = manifest_.env;
    launch.owns_folder = true;
    return launch;
}

void Preparation::judge(const std::function<void()>& step) const {
    try {
        step();
    } catch (const UnfitHandIn&) {
        throw;
    } catch (const BadField&) {
        throw;
    } catch (const InputError& error) {
        throw UnfitHandIn({error.what()});
    } catch (const fs::filesystem_error& error) {
        if (is_machine_failure(error.code())) {
            throw;
        }
        throw UnfitHandIn(
            {fmt::format("{} holds {}, which cannot be copied: {}", shown_,
                         printable(error.path1().filename().string(), 100), error.code().message())});
    }
}

std::string content_hash(const fs::path& folder) {
    std::multiset<std::string> hashes;
    for (const fs::path& file : tidy_files(folder)) {
        if (is_source(file)) {
            std::string text = read_file(folder / file);
            std::erase(text, '\r');
            hashes.insert(hash_text(text));
        } else if (!is_manifest(file) && (!is_document(file) || fits_glob(file, "*.txt")) &&
                   !fits_glob(file.filename(), "readme*")) {
            hashes.insert(hash_file(folder / file));
        }
    }
    // Two bots that are all command have nothing in common.
    return hashes.empty() ? "" : hash_text(fmt::format("{}", fmt::join(hashes, " ")));
}

}  // namespace seabattle::intake
