#include "arena/support/hash.hpp"

#include <fcntl.h>
#include <sodium.h>

#include <array>
#include <map>
#include <mutex>
#include <span>

#include "arena/support/descriptor.hpp"
#include "protocol/text.hpp"

namespace seabattle {
namespace {

using Digest = std::array<unsigned char, 32>;

void start_sodium() {
    static const int status = sodium_init();
    if (status < 0) {
        throw std::runtime_error("libsodium cannot start");
    }
}

const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

std::string hex(std::span<const unsigned char> bytes) {
    std::string text(2 * bytes.size(), ' ');
    sodium_bin2hex(text.data(), text.size() + 1, bytes.data(), bytes.size());
    return text;
}

}  // namespace

std::string hash_text(std::string_view text) {
    Digest digest{};
    crypto_hash_sha256(digest.data(), bytes_of(text), text.size());
    return hex(digest);
}

std::string hash_file(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    std::array<unsigned char, 1 << 16> block;
    while (const ssize_t count = file ? read(file.get(), block.data(), block.size()) : -1) {
        if (count < 0) {
            throw_errno("cannot read " + printable(path.string()));
        }
        crypto_hash_sha256_update(&state, block.data(), count);
    }
    Digest digest{};
    crypto_hash_sha256_final(&state, digest.data());
    return hex(digest);
}

std::optional<std::string> current_hash(const fs::path& path) {
    static std::mutex mutex;
    static std::map<std::string, std::pair<std::string, std::string>> stamps_and_hashes;
    const std::optional<std::string> stamp = file_stamp(path);
    if (std::error_code ignored; !stamp || !fs::is_regular_file(path, ignored)) {
        return std::nullopt;
    }
    if (const std::lock_guard lock(mutex); stamps_and_hashes[path].first == *stamp) {
        return stamps_and_hashes[path].second;
    }
    try {
        std::string hash = hash_file(path);
        const std::lock_guard lock(mutex);
        stamps_and_hashes[path] = {*stamp, hash};
        return hash;
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::no_such_file_or_directory) {
            return std::nullopt;
        }
        throw;
    }
}

Seed keyed_hash(std::string_view key, std::string_view message) {
    start_sodium();
    Digest short_key{};
    crypto_generichash(short_key.data(), short_key.size(), bytes_of(key), key.size(), nullptr, 0);
    Digest digest{};
    crypto_generichash(digest.data(), digest.size(), bytes_of(message), message.size(), short_key.data(),
                       short_key.size());
    Seed seed{};
    for (std::size_t i = 0; i < digest.size(); ++i) {
        seed[i / 8] |= static_cast<std::uint64_t>(digest[i]) << (8 * (i % 8));
    }
    return seed;
}

std::string random_token() {
    start_sodium();
    std::array<unsigned char, 16> bytes{};
    randombytes_buf(bytes.data(), bytes.size());
    return hex(bytes);
}

}  // namespace seabattle
