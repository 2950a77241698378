#include "arena/tournament/bot_player.hpp"

#include <fmt/format.h>

#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tournament {

using std::chrono::milliseconds;
using std::chrono::nanoseconds;

MatchTerms match_terms(const games::Game& game, const store::Settings& settings, int games) {
    return {json_text(game.hello_rules()), games, settings.move_ms, settings.game_ms};
}

BotPlayer::BotPlayer(host::Host& host, host::CoreLease& core, host::Launch launch, MatchTerms terms,
                     std::function<std::uint64_t(int)> seed_for, BotHooks hooks)
    : host_(host),
      core_(core),
      launch_(std::move(launch)),
      terms_(std::move(terms)),
      seed_for_(std::move(seed_for)),
      hooks_(std::move(hooks)) {}

host::Answer BotPlayer::ask(nanoseconds limit) {
    last_line_ = {};
    if (hooks_.sending) {
        hooks_.sending(outbox_);
    }
    for (nanoseconds took{};;) {
        const host::Answer answer = bot_->ask(outbox_, limit - took);
        outbox_.clear();
        took += answer.took;
        if (hooks_.received) {
            hooks_.received(answer.line);
        }
        if (const std::optional<std::string_view> line =
                hooks_.screen ? hooks_.screen(answer.line) : answer.line) {
            last_line_ = *line;
            return {*line, took};
        }
    }
}

void BotPlayer::greet(int game) {
    if (bot_) {
        return;
    }
    bot_.emplace(host_, launch_, core_);
    outbox_ = fmt::format(R"({{"type":"hello","protocol":{},"seed":{},"games":{},"move_ms":{},"rules":{}}})"
                          "\n",
                          protocol_version, seed_for_(game), terms_.games - game, terms_.move_ms,
                          terms_.hello_rules);
    try {
        const host::Answer answer = ask(milliseconds(launch_.startup_ms));
        usage_.startup_ns = std::max(usage_.startup_ns, answer.took.count());
        reply_.parse(answer.line);
    } catch (const Foul& foul) {
        throw Foul(foul.reason(), fmt::format("at hello, {}", foul.what()));
    }
    if (reply_.has("unsupported") && reply_.flag("unsupported").value_or(true)) {
        throw Declined(Reason::bad_reply,
                       "it declines these rules: " +
                           printable(reply_.text("unsupported").value_or("no reason given"), 200));
    }
    wants_board_ = reply_.flag("board").value_or(true);
}

void BotPlayer::begin(games::Referee& referee, int seat) {
    greet(referee.setup().number);
    referee.write_new_game(seat, outbox_);
    game_time_left_ = milliseconds(terms_.game_ms.value_or(0));
}

bool BotPlayer::walk_over(games::Referee& referee, int seat) {
    if (bot_) {
        begin(referee, seat);
    }
    return bot_.has_value();
}

void BotPlayer::move(games::Referee& referee) {
    games::RequestOptions options{.board = wants_board_};
    const nanoseconds move_limit = milliseconds(terms_.move_ms) * referee.turn().clock_factor;
    const bool game_clock_binds = terms_.game_ms && game_time_left_ < move_limit;
    const auto out_of_time = [&] {
        return Foul(Reason::timeout, fmt::format("it used up its {} ms for the game; watch \"time_left_ms\"",
                                                 with_commas(*terms_.game_ms)));
    };
    if (terms_.game_ms) {
        options.time_left_ms = std::chrono::floor<milliseconds>(game_time_left_).count();
    }
    referee.write_request(options, outbox_);
    host::Answer answer;
    try {
        answer = ask(game_clock_binds ? game_time_left_ : move_limit);
    } catch (const Foul& foul) {
        if (game_clock_binds && foul.reason() == Reason::timeout) {
            throw out_of_time();
        }
        throw;
    }
    usage_.add_move(answer.took.count());
    game_time_left_ -= answer.took;
    if (terms_.game_ms && game_time_left_ < nanoseconds::zero()) {
        throw out_of_time();
    }
    reply_.parse(answer.line);
    referee.take_reply(reply_);
}

void BotPlayer::finish(games::Referee& referee, int seat) {
    referee.write_game_over(seat, outbox_);
}

std::string BotPlayer::dismiss(const Foul& foul) {
    std::string line((last_line_.empty() ? bot_->unread() : last_line_).substr(0, max_offending_bytes));
    if (hooks_.offended) {
        hooks_.offended(*bot_, foul);
    }
    end_process(&foul);
    return line;
}

void BotPlayer::hang_up() {
    if (bot_ && !exit_deadline_) {
        if (hooks_.sending) {
            hooks_.sending(outbox_);
        }
        exit_deadline_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
        bot_->hang_up(outbox_, *exit_deadline_);
    }
}

void BotPlayer::close() {
    hang_up();
    if (bot_) {
        bot_->process().await_exit(*exit_deadline_);
        end_process(nullptr);
    }
}

void BotPlayer::end_process(const Foul* foul) {
    bot_->process().end();
    usage_.peak_kb = std::max(usage_.peak_kb, bot_->process().watch().peak_kb.load());
    if (hooks_.ended) {
        hooks_.ended(bot_->process(), foul);
    }
    bot_.reset();
    last_line_ = {};
    exit_deadline_.reset();
}

}  // namespace seabattle::tournament
