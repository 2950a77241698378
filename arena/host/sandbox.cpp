#include "arena/host/sandbox.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cassert>
#include <set>

#include "arena/host/environment.hpp"
#include "arena/host/monitor.hpp"
#include "arena/support/files.hpp"
#include "arena/support/pattern.hpp"

namespace seabattle::host {
namespace {

using Words = std::vector<std::string>;

constexpr long megabyte = 1 << 20;

// The bot's variables are set last, so that one like LD_PRELOAD cannot reach a program that still has
// privileges. Its stdout travels on descriptor 3, which bubblewrap's own processes do not keep open.
constexpr const char* final_step =
    R"(echo >&3; while [ "$1" != -- ]; do export "$1"; shift; done; shift; exec "$@" >&3 3>&-)";

/// In /etc. Those of Maven and Gradle stay hidden, as they may hold passwords.
constexpr std::string_view runtime_settings =
    "ld.so.cache* alternatives* os-release localtime protocols java* python3* pypy* mono* dotnet php* perl* "
    "fpc* "
    "R octave* julia lua* tcltk racket sbcl* guile* ocaml* groovy scala* clojure";

struct Mount {
    fs::path target;
    Words words;
    fs::path shown;  ///< The real folder that it makes visible, if any.

    /// What lies below its target is the host's own, links and all.
    bool mirrors_host() const { return !shown.empty() || words.front() == "--symlink"; }
};

Mount read_only(const fs::path& source, const fs::path& target) {
    std::error_code ignored;
    return {target, {"--ro-bind-try", source, target}, fs::weakly_canonical(source, ignored)};
}

/// The system's programs, and the few parts of /etc that runtimes need to start.
const std::vector<Mount>& system_mounts() {
    static const std::vector<Mount> mounts = [] {
        std::vector<Mount> found;
        for (const char* folder : {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"}) {
            found.push_back(fs::is_symlink(folder)
                                ? Mount{folder, {"--symlink", fs::read_symlink(folder), folder}}
                                : read_only(folder, folder));
        }
        for (const fs::path& entry : fs::directory_iterator("/etc")) {
            if (fits_glob(entry.filename(), runtime_settings)) {
                found.push_back(read_only(entry, entry));
            }
        }
        found.push_back(read_only("/etc/ssl/openssl.cnf", "/etc/ssl/openssl.cnf"));
        return found;
    }();
    return mounts;
}

Mount scratch(const fs::path& target, long megabytes) {
    return {target, {"--perms", "1777", "--size", std::to_string(megabytes * megabyte), "--tmpfs", target}};
}

std::vector<Mount> visible_mounts(const model::Launch& launch, Task task) {
    std::vector<Mount> mounts = system_mounts();
    const fs::path python = fs::path(alias_folder) / "python";
    mounts.push_back({python, {"--symlink", "/usr/bin/python3", python}});
    for (const auto& [file, descriptor] :
         {std::pair("/etc/passwd", sandbox_users_descriptor), {"/etc/group", sandbox_groups_descriptor}}) {
        if (std::ranges::none_of(launch.readable, [&, path = file](const fs::path& folder) {
                return is_within(path, fs::weakly_canonical(folder));
            })) {
            mounts.push_back({file, {"--perms", "0644", "--file", std::to_string(descriptor), file}});
        }
    }
    mounts.push_back({"/proc", {"--proc", "/proc"}});
    mounts.push_back({"/dev", {"--dev", "/dev"}});
    mounts.push_back(scratch("/dev/shm", 16));
    mounts.push_back(scratch("/tmp", task == Task::build ? 512 : 64));
    for (const std::string& path : launch.readable) {
        mounts.push_back(read_only(path, path));
    }
    if (launch.owns_folder) {
        mounts.push_back(read_only(launch.folder, own_folder));
        mounts.back().words.front() = task == Task::build ? "--bind" : "--ro-bind";
    } else {
        mounts.push_back({launch.folder, {"--dir", launch.folder}});
    }
    return mounts;
}

/// Where each hidden folder would show through a wider mount.
/// One that is itself mounted was asked for by name, and stays.
std::vector<fs::path> places_to_cover(const std::vector<Mount>& mounts, Words hidden) {
    if (const char* home = std::getenv("HOME")) {
        hidden.emplace_back(home);
    }
    std::set<fs::path> places;
    for (const std::string& folder : hidden) {
        std::error_code error;
        const fs::path real = fs::canonical(folder, error);
        for (const Mount& mount : mounts) {
            if (!error && !mount.shown.empty() && real != mount.shown && is_within(real, mount.shown)) {
                places.insert(mount.target / real.lexically_relative(mount.shown));
            }
        }
    }
    return {places.begin(), places.end()};
}

/// A mount covers all that was mounted below it before, so every folder must come ahead of what it holds.
void sort_mounts(std::vector<Mount>& mounts) {
    std::ranges::stable_sort(mounts, {}, [](const Mount& mount) { return mount.target.native().size(); });
}

/// Nothing can be mounted on a link. One that is in sight already only needs what it leads to.
void follow_visible_links(std::vector<Mount>& sorted) {
    for (auto mount = sorted.begin(); mount != sorted.end(); ++mount) {
        if (mount->words.front() != "--ro-bind-try" || mount->shown == mount->target) {
            continue;
        }
        const auto holder =
            std::find_if(std::make_reverse_iterator(mount), sorted.rend(),
                         [&](const Mount& other) { return is_within(mount->target, other.target); });
        if (holder != sorted.rend() && holder->mirrors_host()) {
            *mount = read_only(mount->shown, mount->shown);
        }
    }
}

Words file_system_arguments(const model::Launch& launch, const SandboxOptions& options) {
    std::vector<Mount> mounts = visible_mounts(launch, options.task);
    std::vector<fs::path> sealed = places_to_cover(mounts, options.hidden);
    for (const fs::path& place : sealed) {
        mounts.push_back({place, {"--tmpfs", place}});
    }
    sort_mounts(mounts);
    follow_visible_links(mounts);
    sort_mounts(mounts);
    Words words;
    for (const Mount& mount : mounts) {
        // bubblewrap would make a missing parent private to its own user.
        if (mount.target.parent_path() != "/") {
            words.insert(words.end(), {"--dir", mount.target.parent_path()});
        }
        words.insert(words.end(), mount.words.begin(), mount.words.end());
    }
    // Last, as bubblewrap makes the mount points in them. Left writable, they would be unlimited memory.
    sealed.insert(sealed.end(), {"/dev", "/"});
    for (const fs::path& place : sealed) {
        words.insert(words.end(), {"--remount-ro", place});
    }
    words.insert(words.end(), {"--chdir", launch.owns_folder ? own_folder : launch.folder});
    return words;
}

}  // namespace

std::string sandbox_users(const SandboxOptions& options) {
    return fmt::format("bot:x:{}:{}::/tmp:/bin/sh\n", options.user.value_or(getuid()),
                       options.user.value_or(getgid()));
}

std::string sandbox_groups(const SandboxOptions& options) {
    return fmt::format("bot:x:{}:\n", options.user.value_or(getgid()));
}

FileView sandbox_view(const model::Launch& launch, const Words& hidden) {
    std::vector<Mount> mounts = visible_mounts(launch, Task::play);
    std::vector<FileView::Mount> seen;
    for (const fs::path& place : places_to_cover(mounts, hidden)) {
        seen.push_back({place, {}});
    }
    sort_mounts(mounts);
    follow_visible_links(mounts);
    for (const Mount& mount : mounts) {
        if (mount.mirrors_host()) {
            seen.push_back({mount.target, mount.shown.empty() ? mount.target : mount.shown});
        } else if (mount.words.front() != "--dir") {
            seen.push_back({mount.target, {}});
        }
    }
    return {std::move(seen), launch.owns_folder ? own_folder : launch.folder};
}

Words sandbox_arguments(const model::Launch& launch, const SandboxOptions& options) {
    assert(!launch.command.empty() && options.user != 0U);
    Words words = file_system_arguments(launch, options);
    const auto add = [&](const Words& more) { words.insert(words.end(), more.begin(), more.end()); };
    add({"--unshare-net", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try",
         "--hostname", "bot", "--die-with-parent", "--seccomp", std::to_string(sandbox_filter_descriptor),
         "--cap-drop", "ALL"});
    if (options.user) {
        // The two capabilities last only until setpriv has used them: leaving root clears the rest.
        const std::string user = std::to_string(*options.user);
        add({"--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--", "setpriv", "--reuid", user,
             "--regid", user, "--clear-groups", "--inh-caps=-all"});
    } else {
        add({"--unshare-user", "--"});
    }
    // Set from outside, the process limit would count every process of the organiser's.
    add({"prlimit", fmt::format("--nproc={}", max_processes),
         fmt::format("--fsize={}", (options.task == Task::build ? 256 : 64) * megabyte), "sh", "-c",
         final_step, "sh"});
    add(assignments(bot_environment(launch)));
    add({"--"});
    add(launch.command);
    return words;
}

}  // namespace seabattle::host
