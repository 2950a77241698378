#include "arena/site/practice/run.hpp"

#include <fmt/format.h>

#include "arena/contest/bot_input.hpp"
#include "arena/report/check.hpp"
#include "arena/report/page_data.hpp"
#include "arena/site/practice/sessions.hpp"
#include "arena/support/times.hpp"
#include "arena/tools/guest/score.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {

PracticeRun::PracticeRun(tools::GuestTerms given_terms, std::string given_against, std::string given_file)
    : id(new_session_id()),
      terms(std::move(given_terms)),
      against(std::move(given_against)),
      file(std::move(given_file)),
      names_(std::make_shared<report::Results>(
          report::Results{{.bots = {{"Your bot"}, {against}}}, terms.game})) {}

void PracticeRun::set_state(State state) {
    const std::lock_guard lock(mutex_);
    state_ = state_ >= State::done ? state_ : state;
}

bool PracticeRun::has_ended() const {
    const std::lock_guard lock(mutex_);
    return state_ >= State::done;
}

void PracticeRun::set_check(const model::CheckResult& check) {
    const std::lock_guard lock(mutex_);
    check_ = check;
}

void PracticeRun::add_warning(const std::string& warning) {
    const std::lock_guard lock(mutex_);
    check_.warnings.push_back(warning);
}

void PracticeRun::add_stderr(std::string_view text) {
    const std::lock_guard lock(mutex_);
    stderr_.append(text);
}

void PracticeRun::set_match(const model::MatchRecord& match) {
    const std::lock_guard lock(mutex_);
    matches_[match.id] = match;
}

std::int64_t PracticeRun::games_used() const {
    const std::lock_guard lock(mutex_);
    std::int64_t played = 0;
    for (const auto& [number, match] : matches_) {
        played += std::ranges::count_if(match.games, [](const games::GameRecord& game) {
            return game.outcome.reason != Reason::abandoned;
        });
    }
    return state_ >= State::done ? std::max<std::int64_t>(played, 1) : terms.settings.games;
}

Json PracticeRun::summary_json() const {
    constexpr std::array states{"waiting", "checking", "playing", "done", "stopped"};
    const std::lock_guard lock(mutex_);
    tools::GuestScore score;
    for (const auto& [number, match] : matches_) {
        score.add_match(match.games);
    }
    Json json{{"id", id},
              {"against", against},
              {"file", text_or_null(file)},
              {"started", utc_text(started)},
              {"state", states[static_cast<int>(state_)]},
              {"games_asked", terms.settings.games},
              {"problems",
               check_.each_problem([](const model::Problem& problem) { return printable(problem.text); })}};
    json.update(score.json());
    return json;
}

Json PracticeRun::json() const {
    Json json = summary_json();
    const std::lock_guard lock(mutex_);
    json.update({{"warnings", check_.warnings},
                 {"build_output", report::build_output_text(check_)},
                 {"faults", report::faults_json(check_)},
                 {"stderr", printable_lines(stderr_.text())},
                 {"played", Json::array()}});
    for (const auto& [number, match] : matches_) {
        for (std::int64_t game = match.first_game; const games::GameRecord& record : match.games) {
            Json& entry = json["played"].emplace_back(
                report::game_data(names_->plan, game++, match.id, match.bots, record));
            entry["detail"] = printable(record.outcome.detail, 500);
        }
    }
    return json;
}

VisibleGame PracticeRun::game(const std::string& number) const {
    const std::int64_t game = parse_number<std::int64_t>(number).value_or(-1);
    const std::lock_guard lock(mutex_);
    const auto found = matches_.find(game / terms.settings.match_length);
    if (game < 0 || found == matches_.end() ||
        game - found->second.first_game >= std::ssize(found->second.games)) {
        throw HttpError(404, fmt::format("this run has no game \"{}\"", printable(number, 30)));
    }
    return {game, found->second, names_};
}

std::string PracticeRun::input_of(const std::string& number) const {
    const VisibleGame played = game(number);
    if (played.match.games[played.number()].outcome.reason == Reason::abandoned) {
        throw HttpError(404, "that game was never begun, so the bot was sent nothing");
    }
    const std::int64_t first = played.match.first_game;
    return contest::bot_input(
        {*terms.game, matches::match_terms(*terms.game, terms.settings, terms.games_from(first)),
         terms.seeds_from(first)},
        played.match, played.number(), tools::guest_seat);
}

}  // namespace seabattle::site
