#include "arena/site/site.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/starter.hpp"
#include "arena/site/entrants_table.hpp"
#include "arena/site/nickname_api.hpp"
#include "arena/site/steering_api.hpp"
#include "arena/site/uploads_api.hpp"
#include "arena/support/embedded.hpp"

namespace seabattle {
std::span<const EmbeddedFile> site_web_files();
}

namespace seabattle::site {
namespace {

Response site_file(const std::string& type, std::string content) {
    Response response = tagged({200, type + "; charset=utf-8", std::move(content)});
    response.headers["Cache-Control"] = "no-cache";
    return response;
}

Response starter_download(const std::string& file) {
    try {
        return attachment("my-bot.zip", "application/zip", intake::starter_zip(fs::path(file).stem()));
    } catch (const InputError& error) {
        throw HttpError(404, error.what());
    }
}

/// Whether the path is /api/ and then those parts, of which `*` stands for any.
bool is_api(const Request& request, std::initializer_list<std::string_view> pattern) {
    return !request.path.empty() && request.path[0] == "api" &&
           std::ranges::equal(pattern, std::span(request.path).subspan(1),
                              [](std::string_view wanted, std::string_view part) {
                                  return wanted == "*" || wanted == part;
                              });
}

void require_method(const Request& request) {
    const bool takes_put =
        request.path.size() >= 2 && request.path[0] == "api" && request.path[1] == "submissions";
    const bool takes_post = is_api(request, {"entrants", "*", "*"}) || is_api(request, {"ladder", "*"}) ||
                            is_api(request, {"versions", "*", "play"}) || is_api(request, {"nickname"});
    if (takes_post ? request.method != "POST"
                   : request.method != "GET" && !(takes_put && request.method == "PUT")) {
        const std::string allowed = takes_post ? "POST" : takes_put ? "GET, HEAD, PUT" : "GET, HEAD";
        throw HttpError(405, "this address takes only " + allowed, {{"Allow", allowed}});
    }
}

[[noreturn]] void refuse_address() {
    throw HttpError(404, "there is nothing at this address");
}

}  // namespace

Site::Site(const SiteParts& parts, OriginGuard guard, bool is_open)
    : parts_(parts), guard_(std::move(guard)), is_open_(is_open), reviews_(parts.context.stop) {
    const std::map<std::string, std::string> types{
        {".html", "text/html"}, {".css", "text/css"}, {".js", "text/javascript"}};
    for (const EmbeddedFile& file : site_web_files()) {
        const std::string name(file.path);
        files_[name == "site.html" ? std::vector<std::string>() : std::vector{name}] =
            site_file(types.at(fs::path(name).extension()), std::string(file.content));
    }
}

Answer Site::answer(const Request& request) {
    guard_.check(request);
    const std::vector<std::string>& path = request.path;
    require_method(request);
    if (files_.contains(path)) {
        return files_.at(path);
    }
    if (path[0] != "api") {
        refuse_address();
    }
    return answer_api(request);
}

Answer Site::answer_api(const Request& request) {
    const std::vector<std::string> path(request.path.begin() + 1, request.path.end());
    const auto is = [&](std::initializer_list<std::string_view> pattern) { return is_api(request, pattern); };
    const SnapshotPointer now = parts_.live.latest();
    const Visitor visitor =
        identify(request, now->results.plan, parts_.invites, parts_.context.submissions, is_open_);
    const auto visit = [&] { return LadderVisit(parts_, *now, visitor); };
    if (request.method == "PUT") {
        // Whatever is no plain name is refused as such.
        return put_upload(visit(), request, fmt::to_string(fmt::join(path.begin() + 1, path.end(), "/")));
    }
    if (is({"page"})) {
        return standings_.page(now, visitor);
    }
    if (is({"leaderboard"})) {
        return standings_.leaderboard(now, visitor);
    }
    if (is({"games"})) {
        return list_games(*now, visitor, request);
    }
    if (is({"games", "*"})) {
        return exported_game(visible_game(*now, visitor, path[1]));
    }
    if (is({"games", "*", "replay"})) {
        return replay_of(visible_game(*now, visitor, path[1]));
    }
    if (is({"games", "*", "review"})) {
        return reviews_.review(visible_game(*now, visitor, path[1]));
    }
    if (is({"logs", "*"})) {
        return log_of(*now, visitor, path[1]);
    }
    if (is({"submissions"})) {
        return list_uploads(visit(), request);
    }
    if (is({"submissions", "*"})) {
        return get_upload(visit(), path[1]);
    }
    if (is({"versions", "*"})) {
        return versions_.download(visit(), path[1]);
    }
    if (is({"versions", "*", "play"})) {
        return VersionsApi::choose(visit(), path[1]);
    }
    if (is({"nickname"})) {
        return put_nickname(visit(), request);
    }
    if (is({"entrants"}) || is({"entrants.csv"}) || is({"entrants.xlsx"})) {
        return list_entrants(visit(), path[0]);
    }
    if (is({"entrants", "*", "*"})) {
        return steer_entrant(visit(), request, path[1], path[2]);
    }
    if (is({"ladder", "*"})) {
        return steer_whole_ladder(visit(), request, path[1]);
    }
    if (is({"starters", "*"})) {
        return starter_download(path[1]);
    }
    refuse_address();
}

}  // namespace seabattle::site
