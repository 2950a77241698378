#include "arena/tools/guest/pipe.hpp"

#include <cstdio>
#include <cstdlib>

#include "arena/games/battleship/game.hpp"
#include "arena/intake/line_up.hpp"
#include "arena/tools/bench/bench.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

class PipedGuest final : public matches::Player {
public:
    PipedGuest() = default;
    PipedGuest(const PipedGuest&) = delete;
    PipedGuest& operator=(const PipedGuest&) = delete;
    ~PipedGuest() override { std::free(line_); }

    model::Answer ask(std::string& lines, std::chrono::nanoseconds /*limit*/) override {
        if (std::fwrite(lines.data(), 1, lines.size(), stdout) < lines.size() || std::fflush(stdout) != 0) {
            throw GuestLeft();
        }
        for (ssize_t size = 0; (size = getline(&line_, &room_, stdin)) > 0;) {
            if (const std::string_view line = trimmed({line_, static_cast<std::size_t>(size)});
                !line.empty()) {
                return {line};
            }
        }
        throw GuestLeft();
    }

    model::Traces dismiss(const Foul& /*foul*/) override { return {}; }

private:
    char* line_ = nullptr;
    std::size_t room_ = 0;
};

}  // namespace

void play_piped_guest(const intake::Context& context, GuestTerms terms,
                      const std::optional<intake::Candidate>& opponent) {
    const host::Job job = context.job(terms.settings);
    if (opponent) {
        terms.opponent =
            intake::line_up(context, job, *terms.game, terms.settings, {{*opponent}}).bots.front();
    } else {
        constexpr std::string_view alone = "play with no opponent";
        require_solo_rules(games::as_battleship(*terms.game, alone).rules(), alone, "name one");
    }
    bool has_warned = false;
    const auto warn_once = [&](const model::MatchRecord& match) {
        const games::GameRecord& game = match.games.back();
        if (game.outcome.is_forfeit_by(1 - guest_seat) && !std::exchange(has_warned, true)) {
            context.listener.note(
                printable("warning: " + terms.opponent->name + " forfeits: " + game.outcome.detail) + "\n" +
                quotation("Its stderr ends:", game.stderr_tail));
        }
    };
    PipedGuest guest;
    try {
        print(play_guest(job, terms, guest, opponent ? GuestWatcher(warn_once) : nullptr));
    } catch (const GuestLeft&) {
        return;
    }
}

}  // namespace seabattle::tools
