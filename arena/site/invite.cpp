#include "arena/site/invite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/intake/names.hpp"
#include "arena/roster/hand_ins.hpp"
#include "arena/store/database.hpp"
#include "arena/support/hash.hpp"
#include "arena/support/times.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {
namespace {

using Invitee = std::optional<std::string>;

model::Plan private_plan_in(const fs::path& folder) {
    model::Plan plan = store::Database::open_to_read(folder).plan();
    if (!plan.is_private()) {
        throw InputError(fmt::format(
            "{} is no ladder and has no submitted bot, so its site shows everything and needs no links; "
            "`seabattle ladder DIR easy medium` starts a ladder",
            printable(folder.string())));
    }
    return plan;
}

std::vector<Invitee> invitees_of(const store::Submissions& submissions, const InviteRequest& request) {
    std::vector<Invitee> invitees;
    for (const std::string& given : request.names) {
        // Through xargs, a class list brings its blank lines, its line ends and its byte order mark.
        const std::string line(trimmed(without_byte_order_mark(given)));
        if (line.empty()) {
            continue;
        }
        const std::string name = roster::author_named(line, submissions).name;
        if (std::ranges::count(invitees, name) > 0) {
            throw InputError(fmt::format("two of the names come to \"{}\"; each entrant needs their own",
                                         printable(name)));
        }
        invitees.emplace_back(name);
    }
    if (request.organiser) {
        invitees.emplace_back();
    }
    if (invitees.empty()) {
        throw InputError("no name was given, only blanks");
    }
    return invitees;
}

std::vector<Invitee> links_of(const store::Submissions& submissions, const InviteList& list,
                              const Invitee& invitee) {
    if (!invitee) {
        return std::vector<Invitee>(std::ranges::count(list.invites, invitee, &Invite::name));
    }
    const std::vector<std::string> links = list.links_of(submissions, *invitee);
    return {links.begin(), links.end()};
}

[[noreturn]] void refuse_uninvited(const Invitee& invitee, const InviteList& list) {
    throw InputError(fmt::format("{} has no link to revoke{}", printable(invitee.value_or("the organiser")),
                                 invitee ? intake::suggest_name(*invitee, list.names()) : ""));
}

}  // namespace

std::vector<Invitation> invite(const store::Submissions& submissions, const InviteRequest& request) {
    const model::Plan plan = private_plan_in(request.folder);
    const std::vector<Invitee> invitees = invitees_of(submissions, request);
    for (const model::Entrant& bot : plan.bots) {
        if (bot.origin != model::Origin::submitted && std::ranges::count(invitees, bot.bare_name()) > 0) {
            throw InputError(
                fmt::format("\"{}\" is one of your own bots here; invite them under another name",
                            printable(bot.bare_name())));
        }
    }
    std::vector<Invitation> invitations;
    Invites(request.folder).change([&](InviteList& list) {
        for (const Invitee& name : invitees) {
            const std::vector<Invitee> links = links_of(submissions, list, name);
            if (!request.replaces && !links.empty()) {
                invitations.push_back({name});
                continue;
            }
            std::erase_if(list.invites,
                          [&](const Invite& old) { return std::ranges::count(links, old.name) > 0; });
            invitations.push_back({name, random_token(), !links.empty()});
            list.invites.push_back({name, hash_text(invitations.back().token), utc_text(std::time(nullptr))});
        }
    });
    return invitations;
}

std::vector<Invite> revoke(const store::Submissions& submissions, const InviteRequest& request) {
    private_plan_in(request.folder);
    const std::vector<Invitee> invitees = invitees_of(submissions, request);
    std::vector<Invite> revoked;
    Invites(request.folder).change([&](InviteList& list) {
        for (const Invitee& name : invitees) {
            const std::vector<Invitee> links = links_of(submissions, list, name);
            if (links.empty()) {
                refuse_uninvited(name, list);
            }
            for (const Invitee& link : links) {
                const auto found = std::ranges::find(list.invites, link, &Invite::name);
                revoked.push_back(*found);
                list.invites.erase(found);
            }
        }
    });
    return revoked;
}

void require_uploads(const fs::path& folder) {
    if (!store::Database::open_to_read(folder).plan().open_entry) {
        throw intake::BadField("deadline", "closes uploads, which only a ladder takes");
    }
}

InviteList invites_of(const fs::path& folder) {
    private_plan_in(folder);
    return *Invites(folder).read();
}

}  // namespace seabattle::site
