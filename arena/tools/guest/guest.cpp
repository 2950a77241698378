#include "arena/tools/guest/guest.hpp"

#include <fmt/format.h>

#include <deque>

#include "arena/games/battleship/game.hpp"
#include "arena/games/battleship/referee.hpp"
#include "arena/matches/batch_writer.hpp"
#include "arena/tools/guest/opponent.hpp"
#include "arena/tools/guest/score.hpp"
#include "arena/tools/guest/targets.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

matches::PreparedMatch prepared_for_guest(const GuestTerms& terms, std::int64_t id,
                                          std::optional<boost::asio::thread_pool>& pool) {
    matches::PreparedMatch made{.id = id, .first_game = id * terms.settings.match_length};
    const matches::MatchSeeds seeds = terms.seeds_from(made.first_game);
    made.set_games(*terms.game, terms.games_from(made.first_game), seeds);
    made.setup.abandons = !terms.is_endless;
    if (terms.opponent) {
        made.contenders[1 - guest_seat] = {.bot = &*terms.opponent};
    } else {
        const FleetSampler& sampler = games::as_battleship(*terms.game, "solo play").sampler();
        made.setup.referee_for = [&sampler, targets = std::make_shared<Targets>(
                                                pool ? *pool : pool.emplace(1), sampler, seeds)](int number) {
            return std::make_unique<games::BattleshipReferee>(sampler, games::GameSetup{number},
                                                              targets->of_game(number));
        };
    }
    return made;
}

matches::MatchTerms without_clocks(matches::MatchTerms terms, int games) {
    terms.games = games;
    terms.is_timed = false;
    return terms;
}

struct GuestMatch {
    GuestMatch(const GuestTerms& terms, const matches::Conditions& conditions, matches::PreparedMatch made)
        : prepared(std::move(made)),
          seat(without_clocks(conditions.terms, prepared.setup.games), prepared.seeds[guest_seat]),
          opponent(terms.opponent ? std::make_unique<matches::Lane>(prepared, 1 - guest_seat, conditions)
                                  : nullptr),
          match(prepared.setup, {&seat, opponent ? &opponent->seat : nullptr}) {}

    matches::PreparedMatch prepared;
    matches::Seat seat;
    std::unique_ptr<matches::Lane> opponent;
    matches::Match match;
    std::size_t games_told = 0;
};

/// One match after another.
struct GuestLane {
    enum class State { moving, asked_to_prepare, asked_to_move, resting, with_opponent, done };

    int number = 0;
    std::unique_ptr<GuestMatch> current;
    State state = State::moving;
    bool has_moved = false;  ///< In this game.
    std::string unsent;      ///< Of the games before.
};

class GuestPlay {
public:
    using State = GuestLane::State;

    GuestPlay(const host::Job& job, const GuestTerms& terms, matches::Player& guest,
              const GuestWatcher& watch)
        : terms_(terms), guest_(guest), watch_(watch), opponent_(job, terms) {}

    std::string play() {
        open_lane();
        advance_all();
        ask_plainly();
        if (const int offered = std::min(lanes_.front().current->seat.lanes_offered(), terms_.most_lanes);
            offered > 0) {
            is_batched_ = true;
            while (std::ssize(lanes_) < offered && has_match(std::ssize(lanes_))) {
                open_lane();
            }
        }
        const auto has_more = [&](const GuestLane& lane) {
            return lane.state != State::done || (is_batched_ && !lane.unsent.empty());
        };
        for (advance_all(); std::ranges::any_of(lanes_, has_more); advance_all()) {
            is_batched_ ? ask_in_batch() : ask_plainly();
        }
        Json result{{"type", "result"}};
        result.update(score_.json());
        return lanes_.front().unsent + json_text(result) + "\n";
    }

private:
    bool has_match(std::int64_t id) const { return terms_.games_from(id * terms_.settings.match_length) > 0; }

    void open_lane() {
        GuestLane& lane = lanes_.emplace_back(GuestLane{static_cast<int>(lanes_.size())});
        begin_match(lane, lane.number);
    }

    void begin_match(GuestLane& lane, std::int64_t id) {
        lane.current = std::make_unique<GuestMatch>(terms_, opponent_.conditions(),
                                                    prepared_for_guest(terms_, id, drawing_pool_));
        if (matches::Lane* seat = lane.current->opponent.get()) {
            seat->match = &lane.current->match;
            seat->place = lane.number;
        }
    }

    void advance_all() {
        for (GuestLane& lane : lanes_) {
            advance(lane);
        }
        for (std::vector<matches::Lane*> served; !(served = opponent_.serve()).empty();) {
            for (const matches::Lane* seat : served) {
                GuestLane& lane = lanes_[seat->place];
                lane.state = State::moving;
                advance(lane);
            }
        }
    }

    /// Until somebody must be asked.
    void advance(GuestLane& lane) {
        while (lane.state == State::moving) {
            GuestMatch& current = *lane.current;
            if (current.match.records().size() > current.games_told) {
                tell_of_games(lane);
                // So a batch has either a game's end or the next one's first move, as a training loop needs
                // it.
                lane.state =
                    std::exchange(lane.has_moved, false) && is_batched_ ? State::resting : lane.state;
            } else if (current.match.is_over()) {
                end_match(lane);
            } else if (const matches::Request request = current.match.request(); request.seat == guest_seat) {
                lane.state = request.is_preparation ? State::asked_to_prepare : State::asked_to_move;
            } else {
                lane.state = State::with_opponent;
                opponent_.queue(*current.opponent, request.limit);
            }
        }
    }

    void tell_of_games(GuestLane& lane) {
        GuestMatch& current = *lane.current;
        const std::vector<games::GameRecord>& records = current.match.records();
        lane.unsent += std::exchange(current.seat.outbox(), "");
        for (std::size_t& game = current.games_told; game < records.size(); ++game) {
            if (const games::Outcome& outcome = records[game].outcome;
                outcome.is_forfeit_by(guest_seat) && outcome.reason != Reason::abandoned) {
                lane.unsent += json_text({{"type", "forfeit"},
                                          {"id", current.prepared.first_game + game},
                                          {"reason", reason_name(outcome.reason)},
                                          {"detail", printable(outcome.detail)},
                                          {"line", printable(trimmed(records[game].offending_line))}}) +
                               "\n";
            }
        }
        if (watch_) {
            watch_({current.prepared.id,
                    current.prepared.first_game,
                    {0, 1},
                    records,
                    {},
                    {current.seat.request_state()}});
        }
    }

    void end_match(GuestLane& lane) {
        score_.add_match(lane.current->match.records());
        if (lane.current->opponent) {
            opponent_.release(*lane.current->opponent);
        }
        if (const std::int64_t next = lane.current->prepared.id + std::ssize(lanes_); has_match(next)) {
            begin_match(lane, next);
        } else {
            lane.state = State::done;
        }
    }

    void ask_plainly() {
        GuestLane& lane = lanes_.front();
        lines_ = std::exchange(lane.unsent, "") + std::exchange(lane.current->seat.outbox(), "");
        const std::string_view line = guest_.ask(lines_, {}).line;
        wire::Value answer;
        const bool is_json = parser_.try_parse(line, answer) == wire::Syntax::valid;
        deliver(lane, is_json ? &answer : nullptr, line);
    }

    void ask_in_batch() {
        const bool is_preparing = std::ranges::count(lanes_, State::asked_to_prepare, &GuestLane::state) > 0;
        asked_.clear();
        matches::BatchWriter batch(lines_);
        for (GuestLane& lane : lanes_) {
            if (is_preparing && lane.state != State::asked_to_prepare) {
                continue;
            }
            batch.add(lane.unsent, lane.number);
            if (lane.state == State::resting) {
                lane.state = State::moving;
            } else if (lane.state != State::done) {
                batch.add(lane.current->seat.outbox(), lane.number);
                asked_.push_back(&lane);
            }
        }
        batch.finish();
        wire::Value replies;
        try {
            reply_.parse(guest_.ask(lines_, {}).line);
            replies = reply_.replies(asked_.size());
        } catch (const Foul& foul) {
            throw InputError(fmt::format("the guest's answer to a batch is wrong: {}", foul.what()));
        }
        for (std::size_t index = 0; index < asked_.size(); ++index) {
            const wire::Value answer = replies.at(index);
            deliver(*asked_[index], &answer, "");
        }
    }

    /// A guest that runs a program passes on its line as a string, and null once it has ended.
    static void deliver(GuestLane& lane, const wire::Value* answer, std::string_view line) {
        GuestMatch& current = *lane.current;
        lane.has_moved = std::exchange(lane.state, State::moving) == State::asked_to_move;
        const model::Answer given = answer != nullptr && answer->is_text() ? model::Answer{answer->text()}
                                                                           : model::Answer{line, {}, answer};
        try {
            if (answer != nullptr && !*answer) {
                throw Foul(Reason::crash, "it ended, or closed its stdout, before it had answered");
            }
            if (given.line.size() > max_reply_bytes) {
                throw Foul(Reason::bad_reply, "its reply is longer than 64 KiB");
            }
            current.match.deliver(given);
        } catch (const Foul& foul) {
            const bool is_entry = given.entry != nullptr;
            current.match.forfeit(current.seat.explain(foul),
                                  {is_entry ? (*answer ? answer->json() : "") : std::string(given.line)});
        }
    }

    const GuestTerms& terms_;
    matches::Player& guest_;
    const GuestWatcher& watch_;
    std::optional<boost::asio::thread_pool> drawing_pool_;
    std::deque<GuestLane> lanes_;
    GuestOpponent opponent_;
    bool is_batched_ = false;
    GuestScore score_;
    std::vector<GuestLane*> asked_;
    std::string lines_;
    wire::MessageParser parser_;
    Reply reply_;
};

}  // namespace

int GuestTerms::games_from(std::int64_t first_game) const {
    return is_endless ? settings.match_length
                      : static_cast<int>(
                            std::clamp<std::int64_t>(settings.games - first_game, 0, settings.match_length));
}

std::string play_guest(const host::Job& job, const GuestTerms& terms, matches::Player& guest,
                       const GuestWatcher& watch) {
    return GuestPlay(job, terms, guest, watch).play();
}

}  // namespace seabattle::tools
