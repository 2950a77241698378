#include "arena/site/serve.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/store/bot_folder.hpp"

namespace seabattle::cli {
namespace {

int serve_folder(const Arguments& arguments) {
    const std::optional<std::string> given = arguments.text("listen");
    const auto listen = given ? site::parse_listen_address(*given) : site::ListenAddress();
    if (!listen) {
        arguments.refuse("listen",
                         fmt::format("must be HOST:PORT, such as 127.0.0.1:8080 or [::1]:0, not \"{}\"",
                                     printable(*given, 60)));
    }
    const site::ServeRequest request{
        .folder = arguments.operands.front(),
        .listen = *listen,
        .view_only = arguments.has("view-only"),
        .jobs = read_jobs(arguments),
        .is_open = arguments.has("open"),
        .urls = !arguments.has("url")             ? std::nullopt
                : arguments.text("url") == "none" ? std::optional(std::vector<std::string>())
                                                  : read_site_urls(arguments),
        .deadline = arguments.has("deadline")
                        ? std::optional<site::Deadline>(std::in_place,
                                                        site::read_deadline(*arguments.text("deadline")))
                        : std::nullopt,
        .max_upload_mb = arguments.integer("max-upload-mb", 1, store::max_bot_bytes >> 20),
        .uploads_per_hour = arguments.integer("uploads-per-hour", 1, many),
        .quota_mb = arguments.integer("quota-mb", 1, many),
        .practice_per_hour = arguments.integer("practice-per-hour", 0, many)};
    site::serve(Runtime().server_context(), request, [](const std::string& url) { print(url + "\n"); });
    return exit_done;
}

}  // namespace

Command serve_command() {
    const site::Terms usual;
    return {
        "serve",
        "Show a results folder live on a web site; keep a ladder playing, and take its uploads",
        {"DIR",
         "A results folder, finished or still being played. A ladder remembers its URL, deadline and limits",
         1, 1},
        {{"listen", "HOST:PORT", "Where to listen (default 127.0.0.1:8080); port 0 picks a free one"},
         {"url", "URL",
          "Where visitors reach the site, if through a proxy or by another name; none forgets it", true},
         {"deadline", "TIME",
          "Close uploads then, such as 2027-01-31T18:00; local time, unless it has an offset. none lifts it"},
         {"max-upload-mb", "MB", fmt::format("The largest upload (default {})", usual.max_upload_mb)},
         {"uploads-per-hour", "N",
          fmt::format("How many uploads each entrant may make in an hour (default {})",
                      usual.uploads_per_hour)},
         {"quota-mb", "MB",
          fmt::format("The room for all of one entrant's stored versions (default {})", usual.quota_mb)},
         {"practice-per-hour", "N",
          fmt::format(
              "How many practice games each entrant may play in an hour (default {}); 0 turns practice off",
              usual.practice_per_hour)},
         {"jobs", "N", "How many cores a ladder's matches, checks and practice games share (default: all)"},
         {"open", "", "Show every visitor the whole report and every game, even those of submitted bots"},
         {"view-only", "", "Play nothing, take no uploads, and write nothing"}},
        serve_folder};
}

}  // namespace seabattle::cli
