#include "arena/intake/build.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/file.h>

#include <set>
#include <thread>

#include "arena/host/process.hpp"
#include "arena/store/bot_folder.hpp"
#include "arena/support/hash.hpp"

#include "arena/store/database.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

constexpr std::chrono::minutes build_time{5};
constexpr int build_memory_mb = 4'096;
constexpr const char* build_stamp = ".seabattle-built";

void run_build(const host::Job& job, const fs::path& folder, const store::Manifest& manifest,
               model::Launch launch, bool capped) {
    launch.command = manifest.build;
    launch.folder = folder;
    launch.owns_folder = true;
    launch.env = manifest.env;
    launch.memory_mb = build_memory_mb;
    const std::string what =
        fmt::format("its build `{}`", printable(fmt::format("{}", fmt::join(manifest.build, " ")), 80));
    try {
        host::Process build(job, launch, host::Task::build);
        build.input().reset();
        const auto now = std::chrono::steady_clock::now;
        for (const host::Instant deadline = now() + build_time;
             !build.await_exit(now() + std::chrono::milliseconds(200));) {
            if (now() > deadline || (capped && store::is_oversized(folder))) {
                throw BuildFailed(what + (now() > deadline ? " took more than five minutes"
                                                           : " wrote more than a bot may hold"),
                                  "");
            }
        }
        if (const host::Exit exit = build.end(); !exit.succeeded()) {
            job.host.shortages().throw_if_out_of_processes(build.stderr_text().ending(8192), 1);
            const std::string said = build.stderr_text().last_line();
            throw BuildFailed(fmt::format("{} {}{}", what, exit.text(), said.empty() ? "" : ": " + said),
                              build.stderr_text().ending(4096));
        }
    } catch (const host::CannotStart& error) {
        throw BuildFailed(fmt::format("{} failed: {}", what, error.what()), "");
    }
}

std::string fingerprint(const fs::path& folder, const store::Manifest& manifest) {
    std::set<std::string> files;
    visit_own_files(folder, [&](const fs::directory_entry& file) {
        files.insert(fmt::format("{} {} {}", file.path().string(), file.file_size(),
                                 file.last_write_time().time_since_epoch().count()));
    });
    return hash_text(fmt::format("{}\n{}", fmt::join(manifest.build, " "), fmt::join(files, "\n")));
}

}  // namespace

void visit_own_files(const fs::path& folder, const std::function<void(const fs::directory_entry&)>& visit) {
    int seen = 0;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied);
    for (; entry != fs::recursive_directory_iterator() && ++seen <= store::max_bot_files; ++entry) {
        const std::string name = entry->path().filename();
        if (name.starts_with('.') || name == "__pycache__" || name == "node_modules" || name == "results" ||
            store::Database::exists(*entry)) {
            entry.disable_recursion_pending();
        } else if (std::error_code ignored; entry->is_regular_file(ignored)) {
            visit(*entry);
        }
    }
}

void build_in_place(const host::Job& job, const fs::path& folder, const store::Manifest& manifest) {
    // Shards that start together must not build over each other.
    // The lock is on a file, as one on a folder does not reach other machines.
    const fs::path stamp = folder / build_stamp;
    const Descriptor lock(open(stamp.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    while (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        job.stop.throw_if_stopped();
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    if (!fs::exists(stamp) || read_file(stamp) != fingerprint(folder, manifest)) {
        run_build(job, folder, manifest, {}, false);
        write_file(stamp, fingerprint(folder, manifest));
    }
}

fs::path stage_bot(const host::Job& job, const fs::path& source, const store::Manifest& manifest,
                   const fs::path& scratch, const model::Launch& confinement) {
    fs::path staged = scratch / "bot";
    if (!fs::is_directory(source)) {
        store::copy_bot_file(source, staged);
    } else if (manifest.build.empty()) {
        store::copy_bot_folder(source, staged, false);
    } else {
        // Copied again afterwards, so that what the build made is checked like the rest.
        store::copy_bot_folder(source, scratch / "build", true);
        fs::remove_all(scratch / "build" / build_stamp);
        run_build(job, scratch / "build", manifest, confinement, true);
        store::copy_bot_folder(scratch / "build", staged, false);
    }
    // Uploads and archives lose the run bit.
    const fs::path program = (staged / manifest.run.front()).lexically_normal();
    if (manifest.run.front().find('/') != std::string::npos && is_within(program, staged) &&
        fs::is_regular_file(program)) {
        fs::permissions(program, static_cast<fs::perms>(0755));
    }
    return staged;
}

}  // namespace seabattle::intake
