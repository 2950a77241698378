#include "arena/site/invites.hpp"

#include <algorithm>

#include "arena/support/hash.hpp"

namespace seabattle::site {

InviteList InviteList::from_json(const Json& json) {
    InviteList list{json.at("url")};
    for (const Json& entry : json.at("invites")) {
        const Json& name = entry.at("name");
        list.invites.push_back({name.is_null() ? std::nullopt : std::optional(name.get<std::string>()),
                                entry.at("token_sha256"), entry.at("invited")});
    }
    return list;
}

Json InviteList::to_json() const {
    Json entries = Json::array();
    for (const Invite& invite : invites) {
        entries.push_back({{"name", or_null(invite.name)},
                           {"token_sha256", invite.token_hash},
                           {"invited", invite.invited}});
    }
    return {{"url", url}, {"invites", entries}};
}

std::optional<Invite> InviteList::holder_of(const std::string& token) const {
    const auto found = std::ranges::find(invites, hash_text(token), &Invite::token_hash);
    return found == invites.end() ? std::nullopt : std::optional(*found);
}

std::vector<std::string> InviteList::names() const {
    std::vector<std::string> names;
    for (const Invite& invite : invites) {
        if (invite.name) {
            names.push_back(*invite.name);
        }
    }
    return names;
}

std::vector<std::string> InviteList::links_of(const store::Submissions& submissions,
                                              const std::string& name) const {
    const std::vector<std::string> all = names();
    std::vector<std::string> links = submissions.names_of(name);
    std::erase_if(links, [&](const std::string& link) { return std::ranges::count(all, link) == 0; });
    return links;
}

}  // namespace seabattle::site
