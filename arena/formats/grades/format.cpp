// `grade`: the highest level that each bot beats. run.hpp is the command, grading.hpp the method, and
// gradebook.hpp what it writes.

#include <fmt/format.h>

#include <algorithm>

#include "arena/formats/grades/gradebook.hpp"
#include "arena/formats/rounds/format.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

class Grades final : public RoundsFormat {
public:
    std::string_view name() const override { return "grades"; }
    std::string_view command() const override { return "grade"; }

    std::vector<Option> options() const override {
        return {
            {"submitted", "", "Grade every submitted bot, with a row for everybody on the roster"},
            {"levels", "LIST",
             "The levels to beat: any bots, the weakest first (default: those of --points, or "
             "easy,medium,hard; in dice and the duel, "
             "random,expert)"},
            {"points", "LIST", "What each level is worth, as in easy=60,medium=80,hard=100; none is worth 0"},
            {"fill", "FILE", "Write this sheet of a course site again as filled.csv, with the points in it"},
            {"column", "NAME", "The column to fill (default: the sheet's only one for grades)"},
            {"games", "N", fmt::format("The most games against each level (default {})", usual_games)}};
    }
    std::vector<std::string> stored_keys() const override { return contest::keys_of<GradesOptions>(); }

    void read_options(const Arguments& arguments, const games::Game& /*game*/,
                      model::Settings& settings) const override {
        settings.games = arguments.has("games") ? settings.games : usual_games;
        if (!arguments.has("match-length")) {
            settings.match_length = grading_match_length(settings.games, settings.match_length);
        }
    }

    /// Where every hand-in was rejected, there may be one level and nobody to play it.
    bool is_coherent(const model::Plan& plan) const override {
        const int levels = contest::options_of<GradesOptions>(plan.settings).levels;
        const int yardsticks = contest::state_of<GradesState>(plan).yardsticks;
        return levels > 0 && yardsticks >= 0 && levels + yardsticks <= std::ssize(plan.bots);
    }

    std::string why_not(contest::Change change, const model::Plan& plan) const override {
        return change == contest::Change::more_games ? "" : RoundsFormat::why_not(change, plan);
    }

    contest::WithdrawalEffect after_withdrawal(model::Plan& plan, const model::Plan& before) const override {
        const std::span<const model::Entrant> levels = levels_of(plan);
        const auto voided = std::ranges::mismatch(levels, levels_of(before), {}, &model::Entrant::voided,
                                                  &model::Entrant::voided)
                                .in1;
        if (voided == levels.end() || !voided->voided) {
            return {};
        }
        if (std::ranges::all_of(levels, &model::Entrant::voided)) {
            throw InputError(
                fmt::format("{} is the last level that these grades are measured against, so nobody would "
                            "have a grade; run `seabattle grade` again with other --levels",
                            printable(voided->name)));
        }
        return {
            "It is no longer a grade: a bot that beat it now has the highest other level that it beats, or "
            "none"};
    }

    bool has_more(const model::Plan& plan, const Scoreboard& board) const override {
        return !next_grading_round(plan, board).empty();
    }

    std::shared_ptr<const report::Presentation> present(const model::Plan& plan,
                                                        const Scoreboard& board) const override {
        return std::make_shared<Gradebook>(grades_of(plan, board), contest::state_of<GradesState>(plan));
    }

private:
    static constexpr std::int64_t usual_games = 2'000;

    /// One bot's grade does not depend on another's, so its matches can wait for it.
    bool calls_off_unplayed() const override { return false; }

    bool add_round(model::Plan& plan, const Scoreboard& board) const override {
        return append(plan, next_grading_round(plan, board));
    }
};

}  // namespace

const contest::Format& grades_format() {
    static const Grades format;
    return format;
}

}  // namespace seabattle::formats
