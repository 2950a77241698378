#include "arena/tools/play/sitting.hpp"

#include <fmt/format.h>

#include "arena/games/battleship/referee.hpp"
#include "arena/intake/line_up.hpp"
#include "arena/matches/driver.hpp"
#include "arena/matches/seeds.hpp"
#include "arena/support/hash.hpp"
#include "arena/tools/play/player_history.hpp"
#include "arena/tools/play/saved_games.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

constexpr int bot_seat = 1;

/// The length of the match, as the bot is told it.
constexpr int games_in_a_sitting = 1'000;

host::Job sitting_job(const intake::Context& context, const SittingRequest& request) {
    host::Job job = context.job(request.settings);
    job.hidden.insert(job.hidden.end(), request.hidden.begin(), request.hidden.end());
    return job;
}

}  // namespace

class Sitting::State {
public:
    State(const intake::Context& given, const SittingRequest& asked) : context(given), request(asked) {
        if (request.folder) {
            hooks = saved.emplace(context, request, entrant, seed, games_in_a_sitting).hooks();
        }
        hooks.ended = [this, log = hooks.ended](host::Process& process, const Foul* foul) {
            if (const std::string line = process.stderr_text().last_line();
                foul != nullptr && !line.empty()) {
                context.listener.note(
                    fmt::format("{}'s stderr says: {}", printable(entrant.name, 40), printable(line)));
            }
            if (log) {
                log(process, foul);
            }
        };
        bot.process.set_hooks(hooks);
    }

    model::Entrant enter_opponent() const {
        intake::Candidate candidate =
            history ? intake::find_bot(bots::skill_name(skill), "/", context.submissions) : *request.opponent;
        if (history) {
            candidate.names = {"adaptive"};
        }
        return intake::line_up(context, job, game, request.settings, {{candidate}}).bots.at(0);
    }

    /// Another setting is another process, which begins with a `hello`.
    void follow_skill() {
        history->add(match.records().back(), skill);
        if (const int next = history->skill(); std::exchange(skill, next) != next) {
            bot.leave();
            bot.seat.reset();
            bot.process.set_launch(enter_opponent().launch);
        }
    }

    const intake::Context& context;
    const SittingRequest& request;
    const games::BattleshipGame& game = games::as_battleship(*request.game, "play");
    std::unique_ptr<PlayerHistory> history =
        request.opponent ? nullptr : std::make_unique<PlayerHistory>(request.history, game);
    int skill = history ? history->skill() : 0;
    host::Job job = sitting_job(context, request);
    model::Entrant entrant = enter_opponent();
    std::string seed = request.seed.value_or(random_token());
    matches::MatchSeeds seeds{
        seed, {"", entrant.name}, 0};  ///< The empty name sorts first, so the person fires first.
    std::optional<SavedGames> saved;
    matches::BotHooks hooks;
    host::CoreLease core{job.host.cores()};
    matches::MatchTerms terms = matches::match_terms(game, request.settings, games_in_a_sitting);
    matches::SeatedBot bot{job, core, entrant.launch, terms, seeds.of_seat(bot_seat)};
    matches::Seat seat{{.hello_rules = terms.hello_rules}, seeds.of_seat(person_seat)};
    matches::Match match{
        {games_in_a_sitting, [this](int number) { return game.start(seeds.setup(number)); }, false},
        {&seat, &bot.seat}};
};

Sitting::Sitting(const intake::Context& context, const SittingRequest& request)
    : state_(std::make_unique<State>(context, request)) {}

Sitting::~Sitting() = default;

const games::BattleshipGame& Sitting::game() const {
    return state_->game;
}

std::string Sitting::opponent() const {
    return state_->history ? bots::skill_name(state_->skill) : printable(state_->entrant.name, 40);
}

std::string Sitting::adaptation() const {
    if (!state_->history) {
        return "";
    }
    const std::int64_t games = state_->history->games();
    return games == 0 ? fmt::format(
                            "Your first opponent is {}, on a scale from 0 to 100. It follows your play, and "
                            "changes only between games.",
                            opponent())
                      : fmt::format(
                            "By your last {}, your skill is about {} of 100, so your next opponent is {}. It "
                            "changes only between games.",
                            games == 1 ? "game" : counted(games, "game"), state_->skill, opponent());
}

std::string Sitting::play_game(matches::Player& person, const std::function<void(const Foul&)>& refuse) {
    State& state = *state_;
    for (const std::size_t game = games().size(); games().size() == game;) {
        const matches::Request request = state.match.request();
        if (request.seat == bot_seat) {
            matches::put_request(state.match, request, state.bot.process);
        }
        for (bool is_asked = request.seat == person_seat; is_asked;) {
            try {
                state.match.deliver(person.ask(state.seat.outbox(), {}));
                is_asked = false;
            } catch (const Foul& foul) {
                refuse(foul);
            }
        }
    }
    if (state.saved) {
        state.saved->save({0,
                           0,
                           {person_seat, bot_seat},
                           games(),
                           {state.seat.usage(), state.bot.usage()},
                           {state.seat.request_state(), state.bot.seat.request_state()}});
    }
    if (state.history) {
        state.follow_skill();
    }
    return std::exchange(state.seat.outbox(), "");
}

std::optional<analysis::HeatMap> Sitting::hint() const {
    analysis::Position position(game().rules());
    position.hear(static_cast<const games::BattleshipReferee&>(state_->match.referee()).events());
    return position.quick_heat_map();
}

const std::vector<games::GameRecord>& Sitting::games() const {
    return state_->match.records();
}

int Sitting::wins_of(int seat) const {
    return static_cast<int>(std::ranges::count_if(
        games(), [&](const games::GameRecord& game) { return game.outcome.winner == seat; }));
}

bool Sitting::is_over() const {
    return state_->match.is_over();
}

void Sitting::close() {
    // First, as a stop cuts the wait for the bot short.
    if (state_->saved) {
        state_->saved->close();
    }
    state_->bot.leave();
}

}  // namespace seabattle::tools
