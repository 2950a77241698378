// Lets one process at a time write a folder.
#pragma once

#include "arena/support/descriptor.hpp"
#include "arena/support/files.hpp"
#include "protocol/error.hpp"

namespace seabattle::store {

class FolderInUse : public InputError {
public:
    using InputError::InputError;
};

/// Throws an InputError that names the cause if the folder cannot be made or written.
void make_writable_folder(const fs::path& folder);

/// Holds the folder until the descriptor is closed or the process ends, however it ends.
/// Throws FolderInUse if another arena holds it.
Descriptor lock_results_folder(const fs::path& folder);

/// The same, but waits its turn.
Descriptor wait_for_folder(const fs::path& folder);

/// Whether an arena holds it at this moment. It writes nothing.
bool is_locked(const fs::path& folder);

}  // namespace seabattle::store
