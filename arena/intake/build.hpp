// Runs a bot's `build` command: in the author's own folder, or capped on a copy.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "arena/host/host.hpp"
#include "arena/model/check_result.hpp"
#include "arena/model/launch.hpp"
#include "arena/store/manifest.hpp"

namespace seabattle::intake {

/// A bot's build failed, or its program cannot run here.
class NotPlayable : public std::runtime_error {
public:
    explicit NotPlayable(const std::string& cause, std::string output = "")
        : std::runtime_error(cause), output_(std::move(output)) {}

    /// The failure as the one problem of a check.
    model::CheckResult as_check() const { return {.problems = {what()}, .build_output = output_}; }

private:
    std::string output_;
};

/// The files of an author's folder, without hidden ones, caches and results.
void visit_own_files(const fs::path& folder, const std::function<void(const fs::directory_entry&)>& visit);

/// Runs the launch's command to its end, with a build's time and memory. With `capped`, its folder may not
/// outgrow a bot's. Throws NotPlayable.
void run_build(const host::Job& job, model::Launch launch, bool capped);

/// Builds an author's own folder, unconfined, unless nothing in it has changed since the last build.
void build_in_place(const host::Job& job, const fs::path& folder, const store::Manifest& manifest);

}  // namespace seabattle::intake
