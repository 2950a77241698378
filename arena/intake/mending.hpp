// Mends what is plainly meant in files and commands that come from another system.
#pragma once

#include <string>
#include <vector>

#include "arena/host/bot_view.hpp"
#include "arena/store/manifest.hpp"

namespace seabattle::intake {

/// In a copy of a hand-in: hidden extensions, UTF-16 and byte order marks in sources, CRLF in scripts, and
/// lost run bits.
void mend_files(const fs::path& folder);

/// In a copy that has no commands yet: a Java file gets its class's name, and a Go module loses the settings
/// that only its author's version of Go knows.
void mend_sources(const fs::path& folder);

/// Makes a project of `cargo new` one of edition 2021, which most programs are as well.
void mend_for_older_cargo(const fs::path& folder);

/// Whether mend_files would change this file.
bool needs_mending(const fs::path& file);

/// With the paths and program names of this system, as far as the bot can see them.
store::Manifest mended(store::Manifest manifest, const host::BotView& view);

}  // namespace seabattle::intake
