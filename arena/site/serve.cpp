#include "arena/site/serve.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "arena/site/http_server.hpp"
#include "arena/site/site.hpp"
#include "arena/support/shell.hpp"

namespace seabattle::site {
namespace {

/// Refuses what it can before the wait for every game to be read, and before anything plays.
void look_over(const intake::Context& context, const ServeRequest& request) {
    constexpr std::int64_t games_worth_a_word = 50'000;
    const store::Database database = store::Database::open_to_read(request.folder);
    if (request.limits.deadline && !database.plan().open_entry) {
        throw intake::BadField("deadline", "closes uploads, which only a ladder takes");
    }
    if (database.plan().is_private()) {
        Invites(request.folder).read();
    }
    if (database.game_count() > games_worth_a_word) {
        context.listener.note("Reading " + counted(database.game_count(), "game"));
    }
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
    std::vector<std::string> urls = request.urls;
    urls.push_back(server.address().url());

    const LiveResults live(context, request.folder);
    std::optional<RunningLadder> ladder;
    if (live.latest()->results.plan.open_entry && !request.view_only) {
        ladder.emplace(context, live, request.folder, request.limits, request.jobs);
    }
    // For the links that `invite` prints.
    if (live.latest()->results.plan.is_private() && !request.view_only &&
        access(request.folder.c_str(), W_OK) == 0) {
        Invites(request.folder).change([&](InviteList& list) { list.url = urls.front(); });
    }
    Site site(live, ladder ? &*ladder : nullptr, OriginGuard(urls), request.is_open, context.stop);
    ready(urls.back());
    say_who_sees_what(context, request, live.latest()->results.plan);

    contest::LastError last_error(context.listener, "a request failed");
    server.run([&](const Request& asked) { return site.answer(asked); },
               [&](const std::exception& error) { last_error.tell(error); }, context.stop);
}

}  // namespace seabattle::site
