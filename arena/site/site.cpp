#include "arena/site/site.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/starter.hpp"
#include "arena/matches/logs.hpp"
#include "arena/site/entrants_table.hpp"
#include "arena/site/nickname_api.hpp"
#include "arena/site/steering_api.hpp"
#include "arena/site/uploads_api.hpp"

namespace seabattle::site {
namespace {

/// A person may well take a break in the middle of a game.
constexpr host::Seconds patience_with_a_person{4 * 3'600};

Response starter_download(const std::string& file) {
    try {
        return attachment("my-bot.zip", "application/zip", intake::starter_zip(fs::path(file).stem()));
    } catch (const InputError& error) {
        throw HttpError(404, error.what());
    }
}

/// The parts that the pattern's stars stand for, if the path fits it.
std::optional<std::vector<std::string>> parts_in(std::string_view pattern,
                                                 std::span<const std::string> path) {
    std::vector<std::string> parts;
    for (; !pattern.empty() && pattern != "**"; path = path.subspan(1)) {
        const std::string_view wanted = pattern.substr(0, pattern.find('/'));
        pattern.remove_prefix(std::min(wanted.size() + 1, pattern.size()));
        if (path.empty() || (wanted != "*" && wanted != path.front())) {
            return std::nullopt;
        }
        parts.insert(parts.end(), wanted == "*" ? 1 : 0, path.front());
    }
    parts.push_back(fmt::to_string(fmt::join(path, "/")));
    return pattern.empty() && !path.empty() ? std::nullopt : std::optional(parts);
}

PlayOffer play_offer(const PracticeVisit& visit) {
    const fs::path& folder = visit.now.database.folder();
    PlayOffer offer{
        .owner = visit.owner,
        .sitting = {.game = visit.now.results.game,
                    .settings = visit.settings(),
                    .history = folder / "players" / (matches::file_name_for(visit.owner) + ".json"),
                    .hidden = {folder}},
        .usual = "easy",
        .is_on_site = true};
    // A visitor's request never starts a submitted bot unconfined.
    offer.sitting.settings.sandbox = "submitted";
    const store::Submissions& store = visit.site.context.submissions;
    if (const std::vector<store::Submission> versions = store.versions_of(visit.visitor.name);
        !versions.empty()) {
        offer.own = intake::submitted_candidate(store, store::current_among(versions));
    }
    return offer;
}

}  // namespace

struct Site::Call {
    LadderVisit ladder() const { return {site, *now, visitor}; }
    PracticeVisit practice() const { return {site, *now, visitor}; }
    VisibleGame game() const { return visible_game(*now, visitor, parts[0]); }

    const SiteParts& site;
    const Request& request;
    std::vector<std::string> parts;
    SnapshotPointer now;
    Visitor visitor;
};

Site::Site(const SiteParts& parts, OriginGuard guard, bool is_open)
    : parts_(parts),
      guard_(std::move(guard)),
      is_open_(is_open),
      reviews_(parts.context.stop),
      practice_(parts),
      play_(parts.context, parts.shares, patience_with_a_person) {
    for (const std::vector<Route>& routes : {result_routes(), ladder_routes(), practice_routes()}) {
        routes_.insert(routes_.end(), routes.begin(), routes.end());
    }
}

std::vector<Site::Route> Site::result_routes() {
    return {
        {"GET", "page",
         [this](const Call& call) {
             return standings_.page(call.now, call.visitor, parts_.offers_practice());
         }},
        {"GET", "leaderboard",
         [this](const Call& call) { return standings_.leaderboard(call.now, call.visitor); }},
        {"GET", "games", [](const Call& call) { return list_games(*call.now, call.visitor, call.request); }},
        {"GET", "games/*", [](const Call& call) { return exported_game(call.game()); }},
        {"GET", "games/*/replay", [](const Call& call) { return replay_of(call.game()); }},
        {"GET", "games/*/review", [this](const Call& call) { return reviews_.review(call.game()); }},
        {"GET", "logs/*", [](const Call& call) { return log_of(*call.now, call.visitor, call.parts[0]); }},
        {"GET", "contest", [](const Call& call) { return describe_contest(*call.now); }},
        {"GET", "manual/**", [](const Call& call) { return manual_page(call.parts[0]); }},
        {"GET", "starters/*", [](const Call& call) { return starter_download(call.parts[0]); }},
        {"GET", "installed",
         [this](const Call& call) {
             call.visitor.require_token();
             return installed_.list(parts_.context, call.now->results.plan.settings);
         }},
    };
}

std::vector<Site::Route> Site::ladder_routes() {
    const auto entrants = [](const Call& call) {
        return list_entrants(call.ladder(), call.request.path.back());
    };
    return {
        {"GET", "submissions", [](const Call& call) { return list_uploads(call.ladder(), call.request); }},
        {"GET", "submissions/*", [](const Call& call) { return get_upload(call.ladder(), call.parts[0]); }},
        {"GET", "submissions/*/input",
         [](const Call& call) { return get_upload_input(call.ladder(), call.parts[0]); }},
        // Whatever is no plain name is refused as such.
        {"PUT", "submissions/**",
         [](const Call& call) { return put_upload(call.ladder(), call.request, call.parts[0]); }},
        {"GET", "versions/*",
         [this](const Call& call) { return versions_.download(call.ladder(), call.parts[0]); }},
        {"POST", "versions/*/play",
         [](const Call& call) { return VersionsApi::choose(call.ladder(), call.parts[0]); }},
        {"POST", "nickname", [](const Call& call) { return put_nickname(call.ladder(), call.request); }},
        {"GET", "entrants", entrants},
        {"GET", "entrants.csv", entrants},
        {"GET", "entrants.xlsx", entrants},
        {"POST", "entrants/*/*",
         [](const Call& call) {
             return steer_entrant(call.ladder(), call.request, call.parts[0], call.parts[1]);
         }},
        {"POST", "ladder/*",
         [](const Call& call) { return steer_whole_ladder(call.ladder(), call.request, call.parts[0]); }},
    };
}

std::vector<Site::Route> Site::practice_routes() {
    const auto run = [this](const Call& call) { return practice_.run_of(call.practice(), call.parts[0]); };
    const auto play = [this](const Call& call) {
        return play_.answer(call.request, play_offer(call.practice()));
    };
    return {
        {"GET", "practice", [this](const Call& call) { return practice_.list(call.practice()); }},
        {"POST", "practice",
         [this](const Call& call) { return practice_.start_remote(call.practice(), call.request); }},
        {"PUT", "practice/uploads/**",
         [this](const Call& call) {
             return practice_.put_upload(call.practice(), call.request, call.parts[0]);
         }},
        {"GET", "practice/*", [run](const Call& call) { return tagged(json_response(run(call)->json())); }},
        {"POST", "practice/*/stop",
         [this](const Call& call) { return practice_.stop(call.practice(), call.parts[0]); }},
        {"POST", "practice/*/steps/*",
         [this](const Call& call) { return practice_.answer(call.practice(), call.request, call.parts[0]); }},
        {"GET", "practice/*/games/*",
         [run](const Call& call) { return exported_game(run(call)->game(call.parts[1])); }},
        {"GET", "practice/*/games/*/replay",
         [run](const Call& call) { return replay_of(run(call)->game(call.parts[1])); }},
        {"GET", "practice/*/games/*/review",
         [this, run](const Call& call) { return reviews_.review(run(call)->game(call.parts[1])); }},
        {"GET", "practice/*/games/*/input",
         [run](const Call& call) {
             return attachment("input.jsonl", "text/plain; charset=utf-8",
                               run(call)->input_of(call.parts[1]));
         }},
        {"GET", "play/**", play},
        {"POST", "play/**", play},
    };
}

Answer Site::answer(const Request& request) {
    guard_.check(request);
    if (request.path.empty() || request.path[0] != "api") {
        return files_.at(request);
    }
    std::vector<std::string> allowed;
    for (const Route& route : routes_) {
        std::optional<std::vector<std::string>> parts =
            parts_in(route.path, std::span(request.path).subspan(1));
        if (parts && route.method == request.method) {
            const SnapshotPointer now = parts_.live.latest();
            return route.answer(
                {parts_, request, *std::move(parts), now,
                 identify(request, now->results.plan, parts_.invites, parts_.context.submissions, is_open_)});
        }
        if (parts) {
            allowed.push_back(route.method == "GET" ? "GET, HEAD" : route.method);
        }
    }
    if (allowed.empty()) {
        throw HttpError(404, "there is nothing at this address");
    }
    const std::string methods = fmt::to_string(fmt::join(allowed, ", "));
    throw HttpError(405, "this address takes only " + methods, {{"Allow", methods}});
}

}  // namespace seabattle::site
