#include "arena/site/visitor.hpp"

#include "protocol/text.hpp"

namespace seabattle::site {
namespace {

[[noreturn]] void refuse_token(const std::string& message) {
    throw HttpError(401, message, {{"WWW-Authenticate", "Bearer"}});
}

}  // namespace

void Visitor::require_token() const {
    if (role == Role::anonymous) {
        refuse_token(
            "this is private: open the link that the organiser gave you, or send its token as "
            "`Authorization: Bearer TOKEN`");
    }
}

void Visitor::require_sight_of_games() const {
    if (!sees_every_game) {
        require_token();
    }
}

void Visitor::require_organiser() const {
    require_token();
    if (!is_organiser()) {
        throw HttpError(403, "only the organiser can do that");
    }
}

Visitor identify(const Request& request, const model::Plan& plan, const Invites& invites,
                 const store::Submissions& submissions, bool is_open) {
    constexpr std::string_view scheme = "bearer ";
    const std::optional<std::string> given = request.header("authorization");
    if (!plan.is_private() || !given) {
        return {.sees_every_game = is_open || !plan.is_private()};
    }
    if (!lower_case(*given).starts_with(scheme)) {
        refuse_token("send the token as `Authorization: Bearer TOKEN`");
    }
    const std::optional<Invite> invite =
        invites.read()->holder_of(std::string(trimmed(given->substr(scheme.size()))));
    if (!invite) {
        refuse_token("the token is wrong, or has been revoked or replaced; ask the organiser for a new link");
    }
    if (!invite->name) {
        return {Role::organiser, "", true};
    }
    const std::vector<std::string> names = submissions.names_of(*invite->name);
    return {Role::entrant, names.front(), is_open, *invite->name, names};
}

}  // namespace seabattle::site
