// Runs a bot's `build` command: in the author's own folder, or capped on a copy.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "arena/host/host.hpp"
#include "arena/intake/refusals.hpp"
#include "arena/model/launch.hpp"
#include "arena/store/manifest.hpp"

namespace seabattle::intake {

/// The files of an author's folder, without hidden ones, caches and results.
void visit_own_files(const fs::path& folder, const std::function<void(const fs::directory_entry&)>& visit);

/// Runs the launch's command to its end, with a build's time and memory. With `capped`, its folder may not
/// outgrow a bot's. Throws NotPlayable.
void run_build(const host::Job& job, model::Launch launch, bool capped);

/// Builds an author's own folder, unconfined, unless nothing in it has changed since the last build.
void build_in_place(const host::Job& job, const fs::path& folder, const store::Manifest& manifest);

}  // namespace seabattle::intake
