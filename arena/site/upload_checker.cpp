#include "arena/site/upload_checker.hpp"

#include <fmt/format.h>

#include "arena/intake/protocol_check.hpp"
#include "arena/intake/submit.hpp"
#include "arena/report/check.hpp"

namespace seabattle::site {
namespace {

std::string obstacle_to_uploads(const intake::Context& context, const model::Plan& plan) {
    if (plan.settings.sandbox == "off") {
        return "this ladder was started with --sandbox off, and uploaded code only ever runs confined";
    }
    for (const model::Entrant& bot : plan.bots) {
        if (bot.origin == model::Origin::submitted && !context.submissions.has_held(bot.bare_name())) {
            return fmt::format("{} was not submitted to {}; set SEABATTLE_HOME to the ladder's store",
                               printable(bot.bare_name()), printable(context.submissions.home().string()));
        }
    }
    try {
        context.job(plan.settings).require_sandbox();
    } catch (const host::NoSandbox& error) {
        return printable(error.cause);
    }
    return "";
}

}  // namespace

UploadChecker::UploadChecker(const intake::Context& context, const LiveResults& live, Inbox& inbox, int jobs)
    : context_(context),
      live_(live),
      inbox_(inbox),
      obstacle_(obstacle_to_uploads(context, live.latest()->results.plan)),
      last_error_(context.listener, "an upload cannot be checked") {
    while (obstacle_.empty() && std::ssize(workers_) < jobs) {
        workers_.emplace_back(context.stop, [this](const StopToken& stop) { return check_next(stop); });
    }
}

Background::Rest UploadChecker::check_next(const StopToken& stop) {
    using namespace std::chrono_literals;
    const std::optional<Upload> upload = inbox_.take_next();
    if (!upload) {
        return 100ms;
    }
    if (last_error_.attempt([&] { inbox_.settle(checked(*upload, stop)); })) {
        return 0s;
    }
    // The machine's failure is not the entrant's, so it is tried until it can be judged.
    inbox_.put_back(*upload);
    return 3s;
}

Upload UploadChecker::checked(Upload upload, const StopToken& stop) const {
    if (const std::optional<std::int64_t> later = inbox_.accepted_after(upload)) {
        upload.state = UploadState::rejected;
        upload.problems = {fmt::format("upload {} took its place before the server could check it", *later)};
        return upload;
    }
    const std::shared_ptr<const Snapshot> now = live_.latest();
    intake::SubmitTerms terms{now->results.game,
                              now->results.plan.settings,
                              fmt::format("upload {}", upload.id),
                              {now->database.folder()}};
    terms.settings.games = intake::usual_check_games;
    terms.settings.sandbox = "submitted";
    intake::Receipt receipt;
    try {
        receipt = intake::submit_bot({context_.host, context_.submissions, stop, context_.listener}, terms,
                                     {inbox_.file_of(upload)}, upload.name);
    } catch (const intake::UnfitHandIn& error) {
        receipt.check.problems = {error.problem};
    }
    for (const std::string& problem : receipt.check.texts()) {
        upload.problems.push_back(printable(problem));
    }
    std::erase(receipt.check.warnings, receipt.twins);
    upload.warnings = receipt.check.warnings;
    upload.twins = receipt.twins;
    upload.build_output = report::build_output_text(receipt.check);
    upload.state = receipt.stored ? UploadState::accepted : UploadState::rejected;
    upload.version = receipt.stored ? std::optional(receipt.stored->version) : std::nullopt;
    upload.unchanged = receipt.unchanged;
    context_.listener.note(
        fmt::format("upload {} of {} is {}", upload.id, printable(upload.name),
                    receipt.stored ? fmt::format("accepted as version {}", *upload.version)
                                   : "rejected: " + printable(receipt.check.problems.front().with_advice())));
    return upload;
}

}  // namespace seabattle::site
