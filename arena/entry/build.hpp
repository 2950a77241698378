#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "arena/host/host.hpp"
#include "arena/host/launch.hpp"
#include "arena/store/manifest.hpp"

namespace seabattle::entry {

/// A bot's `build` command failed.
class BuildFailed : public std::runtime_error {
public:
    BuildFailed(const std::string& cause, std::string output)
        : std::runtime_error(cause), output_(std::move(output)) {}

    /// The end of what the build printed, as it printed it.
    const std::string& output() const { return output_; }

private:
    std::string output_;
};

/// The files of an author's folder, without hidden ones, caches and results.
void visit_own_files(const fs::path& folder, const std::function<void(const fs::directory_entry&)>& visit);

/// Builds an author's own folder, unconfined, unless nothing in it has changed since the last build.
void build_in_place(host::Host& host, const fs::path& folder, const store::Manifest& manifest);

/// Copies a file or folder that is not trusted to below `scratch`, builds the copy, and gives its folder.
/// Throws InputError if the files may not be stored.
fs::path stage_bot(host::Host& host, const fs::path& source, const store::Manifest& manifest,
                   const fs::path& scratch, const host::Launch& confinement);

}  // namespace seabattle::entry
