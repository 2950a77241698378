#include "arena/intake/build.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/file.h>

#include <algorithm>
#include <csignal>
#include <set>
#include <thread>

#include "arena/host/process.hpp"
#include "arena/host/time_shares.hpp"
#include "arena/intake/fault_finding.hpp"
#include "arena/intake/tracing.hpp"
#include "arena/store/bot_folder.hpp"
#include "arena/store/database.hpp"
#include "arena/support/hash.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

constexpr std::chrono::minutes build_time{5};
constexpr int build_memory_mb = 4'096;
constexpr const char* build_stamp = ".seabattle-built";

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

void run_build(const host::Job& job, model::Launch launch, bool capped) {
    launch.owns_folder = true;
    launch.memory_mb = build_memory_mb;
    const std::string what =
        fmt::format("its build `{}`", printable(fmt::format("{}", fmt::join(launch.command, " ")), 80));
    // `mkdir -p out && make` would succeed, and make three folders.
    if (std::ranges::count(launch.command, "&&") > 0) {
        throw NotPlayable({fmt::format("{} cannot run. {}", what, shell_cure(launch.command))});
    }
    try {
        const host::Shortages since_now;
        host::Process build(job, with_line_numbers(launch), host::Task::build);
        build.input().reset();
        constexpr std::chrono::milliseconds step{200};
        for (auto left = std::chrono::milliseconds(build_time); !build.await_exit(step);) {
            left -= step;
            if (left.count() <= 0) {
                throw NotPlayable({what + " took more than five minutes"});
            }
            if (capped &&
                store::is_oversized(launch.folder,
                                    host::nameless_bytes(host::process_tree(build.id()), launch.folder))) {
                throw NotPlayable({what + " wrote more than a bot may hold"});
            }
            if (job.turn != nullptr && !job.turn->is_due(launch.folder)) {
                build.signal_all(SIGSTOP);
                job.await_turn(launch);
                build.signal_all(SIGCONT);
            }
        }
        if (const host::Exit exit = build.end(); !exit.succeeded()) {
            const host::CapturedText& output = build.stderr_text();
            job.stop.throw_if_stopped();
            job.host.shortages().throw_if_out_of_processes(output.ending(8192), 1);
            host::throw_if_out_of_disk(launch.folder, output.text(), store::max_bot_bytes);
            if (build.watch().excess == host::Excess::none) {
                since_now.throw_if_out_of_memory();
            }
            // The sandbox writes a blank line once it stands.
            if (launch.confined && !output.text().starts_with('\n')) {
                throw std::runtime_error("the sandbox could not be set up: " + output.last_line());
            }
            const std::string said = output.last_line();
            const model::Fault fault = fault_in(launch, output.text(), Stage::build);
            model::Problem problem =
                with_cause(job,
                           fmt::format("{} {}{}{}", what, exit.text(), place_text(fault),
                                       said.empty() ? "" : ": " + said),
                           {{launch, job.hidden}, Stage::build, output.ending(32 << 10)});
            problem.fault = fault;
            throw NotPlayable(problem, output.ending(4096));
        }
    } catch (const host::CannotStart& error) {
        throw NotPlayable(with_cause(job, fmt::format("{} failed: {}", what, error.what()),
                                     {{launch, job.hidden}, Stage::build}));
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
        run_build(job, {.command = manifest.build, .folder = folder, .env = manifest.env}, false);
        write_file(stamp, fingerprint(folder, manifest));
    }
}

}  // namespace seabattle::intake
