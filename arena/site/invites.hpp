// Who is invited to a folder's site. Only the hashes of their tokens are kept. docs/reference/files.md has
// the format.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "arena/support/files.hpp"

namespace seabattle::site {

struct Invite {
    std::optional<std::string> name;  ///< The organiser has none.
    std::string token_hash;
    std::string invited;  ///< As utc_text() gives it.
};

struct InviteList {
    std::string url;  ///< Where the site was last served. Empty if it never was.
    std::vector<Invite> invites;
};

/// Makes the private folder in which a tournament keeps what belongs to its site.
fs::path make_site_folder(const fs::path& results);

/// Any number of processes and threads may use it at once.
class Invites {
public:
    explicit Invites(fs::path results) : results_(std::move(results)) {}

    /// As the file is now, so that a token fails from the moment that it is revoked.
    std::shared_ptr<const InviteList> read() const;

    /// Nothing is changed if `edit` throws.
    void change(const std::function<void(InviteList&)>& edit) const;

    std::optional<Invite> holder_of(const std::string& token) const;

private:
    fs::path results_;
    mutable std::mutex mutex_;
    mutable std::optional<std::string> stamp_;
    mutable std::shared_ptr<const InviteList> list_;
};

}  // namespace seabattle::site
