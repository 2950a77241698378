#include "arena/site/serve.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/store/bot_folder.hpp"
#include "arena/support/times.hpp"

namespace seabattle::cli {
namespace {

/// Notes from any thread, and no bar: a server's stderr is its log.
class ServerLog : public intake::Listener {
    void note(const std::string& line) override { seabattle::note(line); }
    void progress(const intake::Progress& /*progress*/) override {}
    void play_ended() override {}
};

site::UploadLimits read_upload_limits(const Arguments& arguments) {
    site::UploadLimits limits;
    limits.megabytes = static_cast<int>(
        arguments.integer("max-upload-mb", 1, store::max_bot_bytes >> 20).value_or(limits.megabytes));
    limits.per_hour =
        static_cast<int>(arguments.integer("uploads-per-hour", 1, many).value_or(limits.per_hour));
    if (const std::optional<std::string> deadline = arguments.text("deadline")) {
        limits.deadline = parse_time(*deadline);
        if (!limits.deadline) {
            arguments.refuse("deadline",
                             fmt::format("must be a date and time such as 2027-01-31T18:00, not \"{}\"",
                                         printable(*deadline, 40)));
        }
    }
    return limits;
}

int serve_folder(const Arguments& arguments) {
    const std::optional<std::string> given = arguments.text("listen");
    const auto listen = given ? site::parse_listen_address(*given) : site::ListenAddress();
    if (!listen) {
        arguments.refuse("listen",
                         fmt::format("must be HOST:PORT, such as 127.0.0.1:8080 or [::1]:0, not \"{}\"",
                                     printable(*given, 60)));
    }
    const site::ServeRequest request{arguments.operands.front(),    *listen,
                                     read_site_urls(arguments),     arguments.has("view-only"),
                                     read_upload_limits(arguments), read_jobs(arguments),
                                     arguments.has("open")};
    Runtime runtime;
    const intake::Context usual = runtime.context();
    ServerLog log;
    site::serve({usual.host, usual.submissions, usual.stop, log}, request, [&](const std::string& url) {
        print(url + "\n");
        if (const std::optional<std::time_t> deadline = request.limits.deadline) {
            note(fmt::format("Uploads {} at {}", *deadline > std::time(nullptr) ? "close" : "closed",
                             utc_text(*deadline)));
        }
    });
    return exit_done;
}

}  // namespace

Command serve_command() {
    const site::UploadLimits usual;
    return {"serve",
            "Show a results folder live on a web site; keep a ladder playing, and take its uploads",
            {"DIR", "A results folder, finished or still being played", 1, 1},
            {{"listen", "HOST:PORT", "Where to listen (default 127.0.0.1:8080); port 0 picks a free one"},
             {"url", "URL", "Where visitors reach the site, if through a proxy or by another name", true},
             {"deadline", "TIME",
              "Close uploads then, such as 2027-01-31T18:00; local time, unless it has an offset"},
             {"max-upload-mb", "MB", fmt::format("The largest upload (default {})", usual.megabytes)},
             {"uploads-per-hour", "N",
              fmt::format("How many uploads each entrant may make in an hour (default {})", usual.per_hour)},
             {"jobs", "N",
              "How many of a ladder's matches and checks run at once, in all (default: one for each core)"},
             {"open", "", "Show every visitor the whole report and every game, even those of submitted bots"},
             {"view-only", "", "Neither play a ladder nor take uploads, and write nothing"}},
            serve_folder};
}

}  // namespace seabattle::cli
