#include "arena/site/invites.hpp"

#include <algorithm>

#include "arena/store/folder_lock.hpp"
#include "arena/store/stored_json.hpp"
#include "arena/support/hash.hpp"
#include "protocol/json.hpp"

namespace seabattle::site {
namespace {

constexpr int invites_format = 1;

fs::path invites_file(const fs::path& results) {
    return results / "site" / "invites.json";
}

InviteList read_invites(const fs::path& file) {
    InviteList list;
    store::read_stored_json(file, invites_format, [&](const Json& json) {
        json.at("url").get_to(list.url);
        for (const Json& entry : json.at("invites")) {
            const Json& name = entry.at("name");
            list.invites.push_back({name.is_null() ? std::nullopt : std::optional(name.get<std::string>()),
                                    entry.at("token_sha256"), entry.at("invited")});
        }
    });
    return list;
}

}  // namespace

fs::path make_site_folder(const fs::path& results) {
    fs::path folder = invites_file(results).parent_path();
    store::make_writable_folder(folder);
    make_private(folder);
    return folder;
}

std::shared_ptr<const InviteList> Invites::read() const {
    const std::optional<std::string> stamp = file_stamp(invites_file(results_));
    if (!stamp && errno != EACCES) {
        return std::make_shared<InviteList>();
    }
    const std::lock_guard lock(mutex_);
    if (!stamp || stamp != stamp_) {
        list_ = std::make_shared<InviteList>(read_invites(invites_file(results_)));
        stamp_ = stamp;
    }
    return list_;
}

void Invites::change(const std::function<void(InviteList&)>& edit) const {
    const fs::path folder = make_site_folder(results_);
    const Descriptor lock = store::wait_for_folder(folder);
    InviteList list = *read();
    edit(list);
    Json entries = Json::array();
    for (const Invite& invite : list.invites) {
        entries.push_back({{"name", or_null(invite.name)},
                           {"token_sha256", invite.token_hash},
                           {"invited", invite.invited}});
    }
    write_file(invites_file(results_),
               json_text({{"format", invites_format}, {"url", list.url}, {"invites", entries}}, 1) + "\n",
               Readers::owner);
    sync_to_disk(folder);
}

std::optional<Invite> Invites::holder_of(const std::string& token) const {
    const std::shared_ptr<const InviteList> list = read();
    const auto found = std::ranges::find(list->invites, hash_text(token), &Invite::token_hash);
    return found == list->invites.end() ? std::nullopt : std::optional(*found);
}

}  // namespace seabattle::site
