// Hashes and secrets, from libsodium.
#pragma once

#include <string>
#include <string_view>

#include "arena/support/files.hpp"
#include "protocol/random.hpp"

namespace seabattle {

/// SHA-256 in hex, as `sha256sum` prints it.
std::string hash_text(std::string_view text);
std::string hash_file(const fs::path& path);

/// hash_file, which reads the file again only when its stamp has changed. Nothing if there is no such file.
/// Safe to call from any thread.
std::optional<std::string> current_hash(const fs::path& path);

/// Keyed BLAKE2b. A key of any length is hashed first.
Seed keyed_hash(std::string_view key, std::string_view message);

/// 128 random bits from the system, in hex.
std::string random_token();

}  // namespace seabattle
