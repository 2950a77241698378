#include "arena/site/upload_checker.hpp"

#include <fmt/format.h>

#include "arena/intake/protocol_check.hpp"
#include "arena/intake/submit.hpp"
#include "arena/report/check.hpp"
#include "arena/store/bot_folder.hpp"

namespace seabattle::site {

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

UploadChecker::UploadChecker(const intake::Context& context, const LiveResults& live, Inbox& inbox,
                             host::TimeShares& shares)
    : context_(context),
      live_(live),
      inbox_(inbox),
      shares_(shares),
      obstacle_(obstacle_to_uploads(context, live.latest()->results.plan)),
      last_error_(context.listener, "an upload cannot be checked") {
    if (obstacle_.empty()) {
        thread_.emplace(context.stop, [this](const StopToken& stop) {
            try {
                step(stop);
            } catch (const Interrupted&) {
                throw;
            } catch (const std::exception& error) {
                last_error_.tell(error);
            }
            return std::chrono::milliseconds(50);
        });
    }
}

bool UploadChecker::has_room() const {
    // A check holds its bot as it was unpacked, as it is built, and as it will be stored.
    const std::uintmax_t needed = 3 * store::max_bot_bytes * (checks_.size() + 1);
    return host::has_room_beside(shares_, checks_) &&
           (std::ssize(checks_) < shares_.jobs() || free_bytes(context_.submissions.home()) >= needed);
}

void UploadChecker::step(const StopToken& stop) {
    const std::shared_ptr<const Snapshot> now = live_.latest();
    const auto is_withdrawn = [&](const std::string& name) {
        return now->results.plan.keeps_out(context_.submissions.spelling_of(name));
    };
    checks_.remove_if([&](Check& check) {
        if (is_withdrawn(check.upload.name)) {
            check.task.reset();
            inbox_.put_back(check.upload);
            return true;
        }
        if (!check.task->has_ended()) {
            return false;
        }
        const bool has_failed = !stop.is_stopped() && !last_error_.attempt([&] {
            if (check.task->failure()) {
                std::rethrow_exception(check.task->failure());
            }
        });
        // The machine's failure is not the entrant's, so it is tried until it can be judged.
        if (has_failed) {
            inbox_.put_back(check.upload);
            paused_until_[check.upload.name] = std::chrono::steady_clock::now() + std::chrono::seconds(3);
        }
        return true;
    });
    const auto time_used = [&](const std::string& name) {
        return std::chrono::steady_clock::now() < paused_until_[name] || is_withdrawn(name)
                   ? std::nullopt
                   : std::optional(shares_.used_by(name).count());
    };
    for (std::optional<Upload> upload; has_room() && (upload = inbox_.take_next(time_used));) {
        Check& check = checks_.emplace_back(*upload);
        try {
            check.task.emplace(shares_, upload->name, context_.stop,
                               [this, &check](const StopToken& own_stop, host::Turn& turn) {
                                   judge(check.upload, context_.under(own_stop, &turn));
                               });
        } catch (const std::exception&) {
            inbox_.put_back(*upload);
            checks_.pop_back();
            throw;
        }
    }
}

void UploadChecker::judge(Upload upload, const intake::Context& context) const {
    if (const std::optional<std::int64_t> later = inbox_.accepted_after(upload)) {
        upload.state = UploadState::rejected;
        upload.problems = {fmt::format("upload {} took its place before the server could check it", *later)};
        inbox_.settle(upload);
        return;
    }
    const std::shared_ptr<const Snapshot> now = live_.latest();
    intake::SubmitTerms terms{now->results.game,
                              now->results.plan.settings,
                              fmt::format("upload {}", upload.id),
                              {now->database.folder()},
                              inbox_.terms()->quota_mb};
    terms.settings.games = intake::usual_check_games;
    terms.settings.sandbox = "submitted";
    intake::Receipt receipt;
    try {
        receipt = intake::submit_bot(context, terms, {inbox_.file_of(upload)},
                                     {context.submissions.spelling_of(upload.name)});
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
    upload.faults = report::faults_json(receipt.check);
    upload.state = receipt.stored ? UploadState::accepted : UploadState::rejected;
    upload.version = receipt.stored ? std::optional(receipt.stored->version) : std::nullopt;
    upload.unchanged = receipt.unchanged;
    context_.listener.note(
        fmt::format("upload {} of {} is {}", upload.id, printable(upload.name),
                    receipt.stored ? fmt::format("accepted as version {}", *upload.version)
                                   : "rejected: " + printable(receipt.check.problems.front().with_advice())));
    inbox_.settle(upload, receipt.check.input());
}

}  // namespace seabattle::site
