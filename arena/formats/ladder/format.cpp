// `ladder`: bots enter at any time, and each plays until its rating is precise enough. run.hpp is the
// command, entry.hpp says who is on it, pairing.hpp who plays whom, and keeper.hpp keeps it playing for a
// site.

#include <fmt/format.h>

#include "arena/formats/ladder/options.hpp"
#include "arena/formats/ladder/pairing.hpp"
#include "arena/formats/rated_presentation.hpp"
#include "arena/formats/rounds/format.hpp"
#include "arena/report/findings.hpp"

namespace seabattle::formats {
namespace {

class LadderPresentation final : public RatedPresentation {
public:
    explicit LadderPresentation(std::int64_t games_to_count) : games_to_count_(games_to_count) {}

    std::int64_t games_to_count() const override { return games_to_count_; }

    std::optional<int> champion(const report::Results& results) const override {
        return results.plan.closed_at_match ? report::sole_winner(results) : std::nullopt;
    }

    std::vector<std::string> description(const report::Results& results) const override {
        return {results.system, results.plan.closed_at_match ? "closed" : "provisional standings"};
    }

    report::Headline headline(const report::Results& results) const override {
        const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
        if (champion(results)) {
            return {"The champion is " + report::name_at(results, 0), report::lead_of_first(results)};
        }
        return rivals(results) && ranked[1].rank > 1
                   ? report::Headline{report::name_at(results, 0) + " leads the ladder",
                                      report::lead_of_first(results)}
                   : report::rating_headline(results);
    }

    std::string progress(const report::Results& results, const std::string& played,
                         const std::string& scheduled) const override {
        return fmt::format("{}, with {} of the {} scheduled so far",
                           results.plan.closed_at_match
                               ? "the ladder is closed, and rates the last versions on fresh games"
                               : "the standings are provisional",
                           played, scheduled);
    }

    std::string idle_text(const report::Results& results) const override {
        return results.plan.closed_at_match
                   ? "the ladder is closed, and its standings are final"
                   : "the standings are provisional, and the ladder waits for new bots";
    }

private:
    std::int64_t games_to_count_;
};

class Ladder final : public RoundsFormat {
public:
    std::string_view name() const override { return "ladder"; }
    std::string_view command() const override { return name(); }
    std::string_view resume_command() const override { return name(); }

    std::vector<Option> options() const override {
        return {
            {"precision", "ELO",
             fmt::format("Play until each bot's interval is within ± this many Elo (default {})",
                         LadderOptions().precision)},
            {"games", "N",
             fmt::format(
                 "Stop playing a bot after this many games, even if its interval is wider (default {})",
                 usual_games)},
            {"game-ms", "MS", fmt::format("Total time for each bot in a game (default {})", usual_game_ms)},
            {"seed", "TEXT",
             "Play the same games every time (default: a random seed). A ladder never prints its seed"},
            {"submitted", "", "This changes nothing, as a ladder always enters every submitted bot"}};
    }
    std::vector<std::string> stored_keys() const override { return contest::keys_of<LadderOptions>(); }

    void read_options(const Arguments& arguments, const games::Game& /*game*/,
                      model::Settings& settings) const override {
        contest::set_options(
            settings,
            LadderOptions{arguments.number("precision", 0, 1'000).value_or(LadderOptions().precision)});
        settings.games = arguments.has("games") ? settings.games : usual_games;
        if (settings.move_ms > 0) {
            settings.game_ms = settings.game_ms.value_or(usual_game_ms);
        }
    }

    bool is_coherent(const model::Plan& plan) const override {
        return RoundsFormat::is_coherent(plan) && plan.open_entry && precision_of(plan.settings) > 0 &&
               allowance_of(plan) >= 0;
    }

    std::string why_not(contest::Change change, const model::Plan& plan) const override {
        if (change == contest::Change::more_bots || change == contest::Change::more_games) {
            return fmt::format(
                "--{} does not go with a ladder; give new bots and --games to `seabattle ladder`",
                change == contest::Change::more_bots ? "add" : "games");
        }
        return RoundsFormat::why_not(change, plan);
    }

    contest::WithdrawalEffect after_withdrawal(model::Plan& plan, const model::Plan& before) const override {
        for (std::size_t bot = 0; bot < plan.bots.size(); ++bot) {
            // Either changes the ratings, so every bot may need more games.
            if (plan.bots[bot].voided != before.bots[bot].voided ||
                (before.bots[bot].withdrawn && !plan.bots[bot].withdrawn)) {
                set_allowance(plan, plan.settings.games * std::ssize(plan.bots));
            }
        }
        return {.owes_games = allowance_of(plan) > 0};
    }

    std::shared_ptr<const report::Presentation> present(const model::Plan& plan,
                                                        const Scoreboard& /*board*/) const override {
        return std::make_shared<LadderPresentation>(games_to_count(plan.settings));
    }

    model::Round pairings_for(const model::Plan& plan, const Scoreboard& board,
                              std::span<const contest::BotLoad> loads) const override {
        return ladder_pairings_for(plan, board, loads);
    }

private:
    static constexpr std::int64_t usual_games = 1'500;

    /// One slow bot must not hold up a ladder that nobody is watching.
    static constexpr int usual_game_ms = 10'000;

    bool add_round(model::Plan& plan, const Scoreboard& board) const override {
        model::Round round = next_ladder_round(plan, board);
        std::int64_t allowance = round.empty() ? 0 : allowance_of(plan);
        for (const model::Pairing& pairing : round) {
            allowance -= pairing.games;
        }
        set_allowance(plan, allowance);
        return append(plan, std::move(round));
    }
};

}  // namespace

const contest::Format& ladder_format() {
    static const Ladder format;
    return format;
}

}  // namespace seabattle::formats
