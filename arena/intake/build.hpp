// Runs a bot's `build` command: in the author's own folder, or confined on a copy.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "arena/host/host.hpp"
#include "arena/model/check_result.hpp"
#include "arena/model/launch.hpp"
#include "arena/store/manifest.hpp"

namespace seabattle::intake {

/// A bot's `build` command failed.
class BuildFailed : public std::runtime_error {
public:
    BuildFailed(const std::string& cause, std::string output)
        : std::runtime_error(cause), output_(std::move(output)) {}

    /// The failure as the one problem of a check.
    model::CheckResult as_check() const { return {.problems = {what()}, .build_output = output_}; }

private:
    std::string output_;
};

/// The files of an author's folder, without hidden ones, caches and results.
void visit_own_files(const fs::path& folder, const std::function<void(const fs::directory_entry&)>& visit);

/// Builds an author's own folder, unconfined, unless nothing in it has changed since the last build.
void build_in_place(const host::Job& job, const fs::path& folder, const store::Manifest& manifest);

/// Copies a file or folder that is not trusted to below `scratch`, builds the copy, and gives its folder.
/// Throws InputError if the files may not be stored.
fs::path stage_bot(const host::Job& job, const fs::path& source, const store::Manifest& manifest,
                   const fs::path& scratch, const model::Launch& confinement);

}  // namespace seabattle::intake
