#include "arena/store/folder_lock.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <cstring>
#include <thread>

#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {
namespace {

Descriptor open_lock_file(const fs::path& folder) {
    Descriptor file(open((folder / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!file) {
        throw_errno("cannot lock " + printable(folder.string()));
    }
    return file;
}

}  // namespace

void make_writable_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error && access(folder.c_str(), W_OK | X_OK) != 0) {
        error.assign(errno, std::generic_category());
    }
    // A folder on a read-only disk is one to choose otherwise.
    if (is_machine_failure(error) && error != std::errc::read_only_file_system) {
        throw std::system_error(error, "cannot write to the folder " + printable(folder.string()));
    }
    if (error) {
        throw InputError(
            fmt::format("cannot write to the folder {}: {}", printable(folder.string()), error.message()));
    }
}

Descriptor lock_results_folder(const fs::path& folder) {
    Descriptor file = open_lock_file(folder);
    // A killed arena's last child holds a copy of the lock for the instant until it starts its bot.
    for (int tries = 0; flock(file.get(), LOCK_EX | LOCK_NB) != 0; ++tries) {
        if (errno != EWOULDBLOCK) {
            throw_errno("cannot lock " + printable(folder.string()));
        }
        if (tries == 25) {
            throw FolderInUse(fmt::format("another seabattle is writing {}; wait for it, or stop it",
                                          printable(folder.string())));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return file;
}

bool is_locked(const fs::path& folder) {
    // Shared, so that two who ask at once do not take each other for an arena.
    const Descriptor file(open((folder / ".lock").c_str(), O_RDONLY | O_CLOEXEC));
    const bool is_held = file && flock(file.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // Closing would not do, if another thread has forked meanwhile.
    flock(file.get(), LOCK_UN);
    return is_held;
}

Descriptor wait_for_folder(const fs::path& folder) {
    Descriptor file = open_lock_file(folder);
    if (flock(file.get(), LOCK_EX) != 0) {
        throw_errno("cannot lock " + printable(folder.string()));
    }
    return file;
}

}  // namespace seabattle::store
