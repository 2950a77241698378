#include "arena/site/site.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/starter.hpp"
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
        Response response(200, "application/zip", intake::starter_zip(fs::path(file).stem()));
        response.headers["Content-Disposition"] = R"(attachment; filename="my-bot.zip")";
        return response;
    } catch (const InputError& error) {
        throw HttpError(404, error.what());
    }
}

[[noreturn]] void refuse_address() {
    throw HttpError(404, "there is nothing at this address");
}

}  // namespace

Site::Site(const LiveResults& live, RunningLadder* ladder, OriginGuard guard, bool is_open,
           const StopToken& stop)
    : live_(live),
      ladder_(ladder),
      guard_(std::move(guard)),
      is_open_(is_open),
      invites_(live.latest()->database.folder()),
      reviews_(stop) {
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
    const bool takes_put = path.size() >= 2 && path[0] == "api" && path[1] == "submissions";
    if (request.method != "GET" && !(takes_put && request.method == "PUT")) {
        throw HttpError(405, "only GET is taken, and PUT for /api/submissions/FILE",
                        {{"Allow", takes_put ? "GET, HEAD, PUT" : "GET, HEAD"}});
    }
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
    const auto is = [&](std::initializer_list<std::string_view> pattern) {
        return std::ranges::equal(pattern, path, [](std::string_view wanted, std::string_view part) {
            return wanted == "*" || wanted == part;
        });
    };
    const SnapshotPointer now = live_.latest();
    const Visitor visitor = identify(request, now->results.plan, invites_, is_open_);
    const UploadsApi uploads{ladder_, *now, visitor};
    if (request.method == "PUT") {
        // Whatever is no plain name is refused as such.
        return uploads.put(request, fmt::to_string(fmt::join(path.begin() + 1, path.end(), "/")));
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
        return exported_game(*now, visible_game(*now, visitor, path[1]));
    }
    if (is({"games", "*", "replay"})) {
        return replay_of(*now, visible_game(*now, visitor, path[1]));
    }
    if (is({"games", "*", "review"})) {
        return reviews_.review(*now, visible_game(*now, visitor, path[1]));
    }
    if (is({"logs", "*"})) {
        return log_of(*now, visitor, path[1]);
    }
    if (is({"submissions"})) {
        return uploads.list();
    }
    if (is({"submissions", "*"})) {
        return uploads.get(path[1]);
    }
    if (is({"starters", "*"})) {
        return starter_download(path[1]);
    }
    refuse_address();
}

}  // namespace seabattle::site
