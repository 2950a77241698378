#include "arena/matches/running_bot.hpp"

namespace seabattle::matches {

RunningBot::RunningBot(const host::Job& job, host::CoreLease& core, model::Launch launch, BotHooks hooks)
    : job_(job), core_(core), launch_(std::move(launch)), hooks_(std::move(hooks)) {}

model::Answer RunningBot::ask(std::string& lines, std::chrono::nanoseconds limit, int requests) {
    job_.await_turn(launch_);
    last_requests_ = bot_ ? requests : 0;
    if (!bot_) {
        bot_.emplace(job_, launch_, core_);
    }
    last_line_ = {};
    last_limit_ = limit;
    if (hooks_.sending) {
        hooks_.sending(lines);
    }
    for (std::chrono::nanoseconds took{};;) {
        const model::Answer answer = bot_->ask(lines, limit - took, requests);
        lines.clear();
        took += answer.took;
        pass_on_stderr();
        if (hooks_.received) {
            hooks_.received(answer.line);
        }
        if (const std::optional<std::string_view> line =
                hooks_.screen ? hooks_.screen(answer.line) : answer.line) {
            last_line_ = *line;
            if (hooks_.waited) {
                hooks_.waited(took, last_requests_);
            }
            return {*line, took};
        }
    }
}

model::Traces RunningBot::dismiss(const Foul& foul) {
    std::string line(last_line_.empty() ? bot_->unread() : last_line_);
    if (hooks_.waited && foul.reason() == Reason::timeout && last_line_.empty()) {
        hooks_.waited(last_limit_, last_requests_);
    }
    if (hooks_.offended) {
        hooks_.offended(*bot_, foul);
    }
    bot_->end_after_failure(line);
    model::Traces traces{std::move(line), bot_->process().stderr_text().ending(stderr_tail_bytes)};
    end_process(&foul);
    return traces;
}

void RunningBot::hang_up(std::string& lines) {
    if (bot_ && !std::exchange(has_hung_up_, true)) {
        if (hooks_.sending) {
            hooks_.sending(lines);
        }
        bot_->hang_up(lines);
    }
}

void RunningBot::await_exit() {
    if (bot_) {
        bot_->process().await_exit();
        end_process(nullptr);
    }
}

std::int64_t RunningBot::peak_kb() {
    return bot_ ? std::max(peak_kb_, bot_->process().watch().peak_kb.load()) : peak_kb_;
}

void RunningBot::pass_on_stderr() {
    const host::CapturedText& all = bot_->process().stderr_text();
    if (const std::size_t from = std::exchange(said_, all.size()); from < said_ && hooks_.said) {
        hooks_.said(all.text(from));
    }
}

void RunningBot::end_process(const Foul* foul) {
    bot_->process().end();
    peak_kb_ = peak_kb();
    pass_on_stderr();
    said_earlier_ += std::exchange(said_, 0);
    if (hooks_.ended) {
        hooks_.ended(bot_->process(), foul);
    }
    bot_.reset();
    last_line_ = {};
    has_hung_up_ = false;
}

}  // namespace seabattle::matches
