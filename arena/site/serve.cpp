#include "arena/site/serve.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "arena/site/http_server.hpp"
#include "arena/site/invite.hpp"
#include "arena/site/site.hpp"
#include "arena/support/shell.hpp"
#include "arena/support/times.hpp"

namespace seabattle::site {
namespace {

/// Refuses what it can before the wait for every game to be read, and before anything plays.
void look_over(const intake::Context& context, const ServeRequest& request) {
    constexpr std::int64_t games_worth_a_word = 50'000;
    const store::Database database = store::Database::open_to_read(request.folder);
    if (request.deadline) {
        require_uploads(request.folder);
    }
    if (database.plan().is_private()) {
        Invites(request.folder).read();
        TermsFile(request.folder).read();
    }
    if (database.game_count() > games_worth_a_word) {
        context.listener.note("Reading " + counted(database.game_count(), "game"));
    }
}

void remember_terms(const intake::Context& context, const ServeRequest& request, const std::string& url) {
    // For the links that `invite` prints.
    Invites(request.folder).change([&](InviteList& list) { list.url = url; });
    TermsFile(request.folder).change([&](Terms& terms) {
        terms.urls = request.urls.value_or(terms.urls);
        terms.max_upload_mb = request.max_upload_mb.value_or(terms.max_upload_mb);
        terms.uploads_per_hour = request.uploads_per_hour.value_or(terms.uploads_per_hour);
        terms.quota_mb = request.quota_mb.value_or(terms.quota_mb);
        terms.practice_per_hour = request.practice_per_hour.value_or(terms.practice_per_hour);
    });
    if (request.deadline && set_deadline(request.folder, {}, *request.deadline)) {
        context.listener.note("With its later deadline, the ladder is open again");
    }
}

void say_terms(const intake::Context& context, const Terms& terms) {
    context.listener.note(fmt::format(
        "Uploads {}. Each entrant has {} an hour of up to {} MB, and a quota of {} MB",
        terms.deadline ? (has_passed(terms.deadline) ? "closed at " : "close at ") + utc_text(*terms.deadline)
                       : "have no deadline",
        terms.uploads_per_hour, terms.max_upload_mb, terms.quota_mb));
}

void say_who_sees_what(const intake::Context& context, const ServeRequest& request, const model::Plan& plan) {
    const std::string folder = printable(shell_quoted(request.folder));
    if (plan.is_private() && request.is_open) {
        context.listener.note(
            "note: with --open, whoever reaches the site sees every game, each bot's command, and the stderr "
            "of its "
            "forfeits");
    } else if (plan.is_private()) {
        context.listener.note(
            fmt::format("Visitors see the standings. For links that show more: seabattle invite {0} NAME..., "
                        "and seabattle invite {0} --organiser",
                        folder));
    }
}

}  // namespace

void serve(const intake::Context& context, const ServeRequest& request,
           const std::function<void(const std::string& url)>& ready) {
    look_over(context, request);
    HttpServer server(request.listen);
    LiveResults live(context, request.folder);
    const bool is_private = live.latest()->results.plan.is_private();
    const Invites invites(request.folder);
    const TermsFile terms(request.folder);
    std::vector<std::string> urls = request.urls.value_or(is_private ? terms.read()->urls : Terms().urls);
    std::ranges::transform(server.addresses(), std::back_inserter(urls), &ListenAddress::url);

    // First, as it refuses a second server, whose terms must then not be stored.
    std::optional<Inbox> inbox;
    if (live.latest()->results.plan.open_entry && !request.view_only) {
        inbox.emplace(request.folder, context.submissions);
    }
    if (is_private && !request.view_only && access(request.folder.c_str(), W_OK) == 0) {
        remember_terms(context, request, urls.front());
    }
    host::TimeShares shares(request.jobs);
    std::optional<RunningLadder> ladder;
    if (inbox) {
        ladder.emplace(context, live, *inbox, shares);
    }
    const StoredUploads stored_uploads(request.folder);
    Site site({context, live, invites, terms, inbox ? static_cast<const UploadLog&>(*inbox) : stored_uploads,
               ladder ? &*ladder : nullptr, shares, request.view_only},
              OriginGuard(urls), request.is_open);
    ready(server.addresses().front().url());
    if (ladder) {
        say_terms(context, *terms.read());
    }
    say_who_sees_what(context, request, live.latest()->results.plan);

    contest::LastError last_error(context.listener, "a request failed");
    server.run([&](const Request& asked) { return site.answer(asked); },
               [&](const std::exception& error) { last_error.tell(error); }, context.stop);
}

}  // namespace seabattle::site
