#include "arena/site/invite.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/intake/names.hpp"
#include "arena/roster/hand_ins.hpp"
#include "arena/site/address.hpp"
#include "arena/site/terms.hpp"
#include "arena/support/times.hpp"
#include "protocol/json.hpp"

namespace seabattle::cli {
namespace {

std::string invitee_text(const std::optional<std::string>& name) {
    return printable(name.value_or("(organiser)"));
}

Json invitee_json(const std::optional<std::string>& name) {
    return {{"name", or_null(name)}, {"role", name ? "entrant" : "organiser"}};
}

void show_invites(const Arguments& arguments, const std::string& heading,
                  const std::vector<site::Invite>& invites) {
    std::vector<std::vector<std::string>> rows{{heading, "Link made"}};
    Json list = Json::array();
    for (const site::Invite& invite : invites) {
        rows.push_back({invitee_text(invite.name), printable(invite.invited)});
        list.emplace_back(invitee_json(invite.name))["invited"] = invite.invited;
    }
    if (arguments.has("json")) {
        print_json({{lower_case(heading), list}});
    } else {
        print(invites.empty() ? "Nobody is invited.\n" : format_table(rows, "l", stdout_style()));
    }
}

void extend_deadlines(const fs::path& folder, const std::vector<site::Invitation>& invitations,
                      site::Deadline deadline) {
    std::vector<std::string> names;
    for (const site::Invitation& invitation : invitations) {
        if (invitation.name) {
            names.push_back(*invitation.name);
        }
    }
    const bool has_reopened = site::set_extensions(folder, user_store(), names, deadline);
    const site::Deadline common = site::TermsFile(folder).read()->deadline;
    for (const std::string& name : names) {
        note(deadline ? fmt::format("{} has an extension until {}", printable(name), utc_text(*deadline))
                      : printable(name) + " has no extension");
    }
    if (deadline && (!common || deadline <= common)) {
        note(common ? "note: that changes nothing for now, as everybody has until " + utc_text(*common)
                    : "note: that changes nothing until the ladder is served with a --deadline");
    }
    if (has_reopened) {
        note("The ladder is open again");
    }
}

void make_links(const Arguments& arguments, const site::InviteRequest& request) {
    const std::vector<std::string> given = read_site_urls(arguments);
    const std::optional<std::string> extension = arguments.text("deadline");
    const site::Deadline deadline = site::read_deadline(extension.value_or("none"));
    const site::InviteList before = site::invites_of(request.folder);
    if (extension) {
        site::require_uploads(request.folder);
    }
    std::string url = given.empty() ? before.url : given.back();
    const std::vector<site::Invitation> invitations = site::invite(user_store(), request);
    if (url.empty()) {
        url = site::ListenAddress().url();
        note(fmt::format(
            "note: this folder has not been served yet, so the links begin with {}; --url gives another",
            url));
    }
    const std::shared_ptr<const store::BotIndex> index = user_store().index();
    std::string lines;
    Json list = Json::array();
    Json kept = Json::array();
    for (const site::Invitation& invitation : invitations) {
        const std::string who = invitee_text(invitation.name);
        if (invitation.token.empty()) {
            kept.push_back(invitee_json(invitation.name));
            continue;
        }
        // In the fragment, a token reaches no server's log and no other site.
        const std::string link = url + "/#token=" + invitation.token;
        const store::RosterEntry* entry = invitation.name ? index->roster.find(*invitation.name) : nullptr;
        const std::string email = entry == nullptr ? "" : roster::of_each(entry->people, roster::email_of);
        lines += fmt::format("{}\t{}{}\n", who, printable(link),
                             arguments.has("roster") && !email.empty() ? "\t" + printable(email) : "");
        list.emplace_back(invitee_json(invitation.name))
            .update({{"token", invitation.token}, {"link", link}});
        if (!email.empty()) {
            list.back()["email"] = email;
        }
        if (invitation.replaces) {
            note(fmt::format("note: the earlier link of {} no longer works", who));
        } else if (extension && invitation.name) {
            note(fmt::format("note: {} had not been invited, and gets a link{}", who,
                             intake::suggest_name(*invitation.name, before.names())));
        }
    }
    if (!kept.empty() && !extension) {
        note(fmt::format("note: {} already had a link, and keep{} it; --replace makes new ones", kept.size(),
                         kept.size() == 1 ? "s" : ""));
    }
    // First, as a token is known only now.
    arguments.has("json") ? print_json({{"invites", list}, {"kept", kept}}) : print(lines);
    if (extension) {
        extend_deadlines(request.folder, invitations, deadline);
    }
}

/// False if a row of it could not be placed.
bool add_class_list(const Arguments& arguments, site::InviteRequest& request) {
    const std::optional<roster::ClassList> list = read_class_list(arguments, "roster");
    if (!list) {
        return true;
    }
    site::invites_of(request.folder);  // The wrong folder must change no roster.
    bool is_whole = true;
    for (const roster::Identity& identity : roster::import_class_list(user_store(), *list, note)) {
        is_whole = is_whole && identity.problem.empty();
        if (identity.problem.empty() && std::ranges::count(request.names, identity.name) == 0) {
            request.names.push_back(identity.name);
        }
    }
    return is_whole;
}

int invite_entrants(const Arguments& arguments) {
    site::InviteRequest request{arguments.operands.front(),
                                {arguments.operands.begin() + 1, arguments.operands.end()},
                                arguments.has("organiser")};
    if (arguments.has("roster") && arguments.has("revoke")) {
        arguments.refuse("roster", "does not go with --revoke; name those whose links are to end");
    }
    const bool is_whole = add_class_list(arguments, request);
    request.replaces = arguments.has("replace") || (!arguments.has("deadline") && !arguments.has("roster") &&
                                                    request.names.size() + (request.organiser ? 1 : 0) == 1);
    if (arguments.has("deadline") &&
        (arguments.has("revoke") ||
         std::ranges::all_of(request.names, [](const std::string& name) { return trimmed(name).empty(); }))) {
        arguments.refuse(
            "deadline",
            "gives an extension to a NAME that keeps its link; `serve --deadline` sets everybody's");
    }
    const bool names_anybody = !request.names.empty() || request.organiser;
    if (arguments.has("revoke") && !names_anybody) {
        arguments.refuse("revoke", "needs a NAME, or --organiser");
    }
    if (arguments.has("revoke")) {
        show_invites(arguments, "Revoked", site::revoke(user_store(), request));
    } else if (names_anybody) {
        make_links(arguments, request);
    } else {
        show_invites(arguments, "Invited", site::invites_of(request.folder).invites);
    }
    return is_whole ? exit_done : exit_failed;
}

}  // namespace

Command invite_command() {
    return {"invite",
            "Print a private link to a folder's site for each entrant, or revoke one",
            {"DIR [NAME...]",
             "A ladder or a tournament of submitted bots, and its entrants' names; with none, lists who is "
             "invited",
             1, many},
            options({{"organiser", "", "Print the organiser's link too, which shows everything"},
                     {"roster", "FILE",
                      "Put everybody of this class list on the roster, and invite those who have no link"},
                     {"replace", "",
                      "Make new links for those who have one. With a single name, that is the default"},
                     {"deadline", "TIME",
                      "Let these entrants upload until then, and keep their links; none takes that back"},
                     {"revoke", "", "End these entrants' links. Their bots go on playing"},
                     {"url", "URL", "How the links begin (default: where the folder was last served)"}},
                    {"charset", "json"}),
            invite_entrants};
}

}  // namespace seabattle::cli
