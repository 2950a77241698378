// What kind of thing a file is, by its name and its first bytes.
#pragma once

#include <string>
#include <vector>

#include "arena/support/files.hpp"

namespace seabattle::intake {

/// To be unpacked. A jar or an office document is a zip too, but is not meant.
bool is_archive(const fs::path& file);

/// For people to read: a report, a readme, a picture.
bool is_document(const fs::path& file);

/// A shortcut, or a note that holds nothing but an address.
bool is_web_link(const fs::path& file);

/// bot.json, also as Windows spells it or hides its extension.
bool is_manifest(const fs::path& file);

bool is_git_url(const std::string& text);
bool is_bare_repository(const fs::path& folder);

enum class Binary { none, native, foreign, dotnet };

/// Whether it is a compiled program, and for what. A library or an object file is none.
Binary binary_kind(const fs::path& file);

/// The words of its #! line, without `env`; none if it has no such line.
std::vector<std::string> shebang_of(const fs::path& file);

/// As file(1) says it.
std::string describe_file(const fs::path& file);

/// Its name without its extension, which for an archive may be two.
std::string stem_of(const fs::path& file);

}  // namespace seabattle::intake
