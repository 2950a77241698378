#include "arena/site/invite.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/site/address.hpp"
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

void make_links(const Arguments& arguments, const site::InviteRequest& request) {
    const std::vector<std::string> given = read_site_urls(arguments);
    std::string url = given.empty() ? site::invites_of(request.folder).url : given.back();
    const std::vector<site::Invitation> invitations = site::invite(user_store(), request);
    if (url.empty()) {
        url = site::ListenAddress().url();
        note(fmt::format(
            "note: this folder has not been served yet, so the links begin with {}; --url gives another",
            url));
    }
    std::string lines;
    Json list = Json::array();
    for (const site::Invitation& invitation : invitations) {
        // In the fragment, a token reaches no server's log and no other site.
        const std::string link = url + "/#token=" + invitation.token;
        lines += fmt::format("{}\t{}\n", invitee_text(invitation.name), printable(link));
        list.emplace_back(invitee_json(invitation.name))
            .update({{"token", invitation.token}, {"link", link}});
        if (invitation.replaces) {
            note(fmt::format("note: the earlier link of {} no longer works", invitee_text(invitation.name)));
        }
    }
    if (arguments.has("json")) {
        print_json({{"invites", list}});
    } else {
        print(lines);
    }
}

int invite_entrants(const Arguments& arguments) {
    const site::InviteRequest request{arguments.operands.front(),
                                      {arguments.operands.begin() + 1, arguments.operands.end()},
                                      arguments.has("organiser")};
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
    return exit_done;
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
                     {"revoke", "", "End these entrants' links. Their bots go on playing"},
                     {"url", "URL", "How the links begin (default: where the folder was last served)"}},
                    {"json"}),
            invite_entrants};
}

}  // namespace seabattle::cli
