#include "arena/site/running_ladder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace seabattle::site {
namespace {

std::string refusal_for(const std::string& obstacle) {
    return obstacle.empty() ? "" : "uploads are refused: " + obstacle;
}

}  // namespace

RunningLadder::RunningLadder(const intake::Context& context, LiveResults& live, Inbox& inbox,
                             host::TimeShares& shares)
    : context_(context),
      live_(live),
      inbox_(inbox),
      checker_(context, live, inbox_, shares),
      keeper_(context, live.latest()->database.folder(), shares, hand_ins(), live.scores()),
      low_disk_(context.listener, "the disk is filling up"),
      watcher_(context.stop, [this, &live](const StopToken& /*stop*/) {
          live.set_stuck(!keeper_.last_error().text().empty());
          low_disk_.attempt([&] { require_spare_disk(); });
          return std::chrono::seconds(1);
      }) {
    if (!checker_.obstacle().empty()) {
        context.listener.note("warning: " + refusal_for(checker_.obstacle()));
    }
}

int RunningLadder::unchecked() const {
    return checker_.obstacle().empty() ? inbox_.unchecked(context_.submissions, live_.latest()->results.plan)
                                       : 0;
}

formats::HandIns RunningLadder::hand_ins() const {
    return {[this] { return inbox_.terms()->has_every_deadline_passed(); }, [this] { return unchecked(); },
            [this](const store::Submission& bot) { return inbox_.has_made(context_.submissions, bot); }};
}

void RunningLadder::require_spare_disk() const {
    constexpr std::uintmax_t least_gigabytes = 2;
    for (const fs::path& folder : {context_.submissions.home(), live_.latest()->database.folder()}) {
        if (free_bytes(folder) < least_gigabytes << 30) {
            throw std::runtime_error(
                fmt::format("less than {} GB is free for {}, and uploads stop at 100 MB. `seabattle bots "
                            "prune --retired` "
                            "frees the versions that play no more",
                            least_gigabytes, printable(folder.string())));
        }
    }
}

void RunningLadder::require_open(const std::string& name, bool is_trying) const {
    using Cause = UploadRefused::Cause;
    if (!checker_.obstacle().empty()) {
        throw UploadRefused(
            Cause::unavailable,
            "uploads are refused, as the server has no working sandbox or store for them; its "
            "log tells the organiser why");
    }
    if (is_trying) {
        inbox_.require_in_time(name);
    } else if (const Deadline deadline = inbox_.deadline_of(name); has_passed(deadline)) {
        throw UploadRefused(Cause::closed, past_deadline_text(*deadline));
    }
    const std::shared_ptr<const Snapshot> now = live_.latest();
    if (now->results.plan.keeps_out(context_.submissions.spelling_of(name))) {
        throw UploadRefused(Cause::closed, "the organiser has withdrawn " + name + " from this ladder");
    }
    if (now->results.plan.closed_at_match) {
        if (is_trying) {
            inbox_.note_late(name, 0);
        }
        throw UploadRefused(Cause::closed, "the ladder is closed, and takes no more versions");
    }
}

std::string RunningLadder::why_waiting(const std::string& name) const {
    const std::map<std::string, contest::Backlog> backlogs = keeper_.backlogs();
    if (!backlogs.contains(name)) {
        return "";
    }
    const contest::Backlog& own = backlogs.at(name);
    const int match_length = live_.latest()->results.plan.settings.match_length;
    const std::string sharing = backlogs.size() == 1
                                    ? ""
                                    : fmt::format(
                                          " The machine's time is shared equally among the {} bots that "
                                          "need games now.",
                                          backlogs.size());
    if (own.game_seconds >= 0.25) {
        return fmt::format(
            "Your bot is slow: it takes about {:.1f} s for a game, so its rating takes a while.{} Games "
            "count "
            "when their match of {} ends.",
            *own.game_seconds, sharing, match_length);
    }
    if (own.is_taking_long && !own.game_seconds) {
        return fmt::format(
            "Your bot waits for its first match of {} games to end, which takes a while if its moves are "
            "slow.{}",
            match_length, sharing);
    }
    return own.is_in_play ? "" : "Your bot waits for its turn." + sharing;
}

std::vector<std::string> RunningLadder::errors() const {
    std::vector<std::string> all{refusal_for(checker_.obstacle()), checker_.last_error().text(),
                                 keeper_.last_error().text(), live_.last_error().text(), low_disk_.text()};
    if (const int count = live_.latest()->results.plan.closed_at_match ? unchecked() : 0; count > 0) {
        all.push_back(fmt::format(
            "the final standings wait for the check of {}; to go on without one, withdraw its entrant",
            counted(count, "upload")));
    }
    std::erase(all, "");
    return all;
}

}  // namespace seabattle::site
