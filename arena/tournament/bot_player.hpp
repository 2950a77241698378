#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "arena/host/bot_process.hpp"
#include "arena/store/records.hpp"
#include "arena/tournament/player.hpp"

namespace seabattle::tournament {

/// The start of an offending line that is kept.
inline constexpr std::size_t max_offending_bytes = 2048;

/// What a bot is told of its match.
struct MatchTerms {
    std::string hello_rules;  ///< Game::hello_rules() as text.
    int games = 1;
    int move_ms = 1'000;
    std::optional<int> game_ms;
};

MatchTerms match_terms(const games::Game& game, const store::Settings& settings, int games);

/// A `hello` that was answered with `unsupported`.
class Declined : public Foul {
public:
    using Foul::Foul;
};

/// Each hook may be empty.
struct BotHooks {
    std::function<void(std::string& lines)> sending;  ///< May change the lines.
    std::function<void(std::string_view line)> received;

    /// May replace a line, or give nothing to pass over it. `check` uses it to see past a first problem.
    std::function<std::optional<std::string_view>(std::string_view line)> screen;

    /// The bot has just offended, and is still running if it can be.
    std::function<void(host::BotProcess& bot, const Foul& foul)> offended;

    /// A process has ended; `foul` is null if it ended with its match.
    std::function<void(host::Process& process, const Foul* foul)> ended;
};

/// A bot for the length of a match. Its process starts with the first game, and again after each forfeit.
class BotPlayer final : public Player {
public:
    /// `seed_for` gives the seed of a `hello` sent before that game of the match.
    BotPlayer(host::Host& host, host::CoreLease& core, host::Launch launch, MatchTerms terms,
              std::function<std::uint64_t(int game)> seed_for, BotHooks hooks = {});

    /// Starts the process and says `hello`, unless it is running. Throws a Foul.
    void greet(int game);

    void begin(games::Referee& referee, int seat) override;
    bool walk_over(games::Referee& referee, int seat) override;
    void move(games::Referee& referee) override;
    void finish(games::Referee& referee, int seat) override;
    std::string dismiss(const Foul& foul) override;

    /// Ending a match is two steps, so that both bots can use the same second to exit.
    void hang_up();
    void close();

    const store::Usage& usage() const { return usage_; }

private:
    host::Answer ask(std::chrono::nanoseconds limit);
    void end_process(const Foul* foul);

    host::Host& host_;
    host::CoreLease& core_;
    host::Launch launch_;
    MatchTerms terms_;
    std::function<std::uint64_t(int)> seed_for_;
    BotHooks hooks_;
    std::optional<host::BotProcess> bot_;
    std::string outbox_;  ///< Messages that need no reply wait here, and share the next request's write.
    std::string_view last_line_;
    Reply reply_;
    bool wants_board_ = true;
    std::chrono::nanoseconds game_time_left_{};
    std::optional<host::Instant> exit_deadline_;
    store::Usage usage_;
};

}  // namespace seabattle::tournament
