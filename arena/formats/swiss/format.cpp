// `run --system swiss`: a set number of rounds, ranked by points.

#include <fmt/format.h>

#include <bit>

#include "arena/contest/format_options.hpp"
#include "arena/formats/rounds/format.hpp"
#include "arena/formats/swiss/pairing.hpp"
#include "arena/formats/swiss/presentation.hpp"

namespace seabattle::formats {
namespace {

struct SwissOptions {
    std::optional<int> rounds;
};
BOOST_DESCRIBE_STRUCT(SwissOptions, (), (rounds))

class Swiss final : public RoundsFormat {
public:
    std::string_view name() const override { return "swiss"; }

    std::vector<Option> options() const override {
        return {{"rounds", "N",
                 "How many rounds a Swiss tournament has (default: enough to leave one bot unbeaten)"}};
    }
    std::vector<std::string> stored_keys() const override { return contest::keys_of<SwissOptions>(); }

    void read_options(const Arguments& arguments, const games::Game& /*game*/,
                      model::Settings& settings) const override {
        contest::set_options(settings, SwissOptions{arguments.integer("rounds", 1, 1'000)});
    }

    void fit_options(const store::Submissions& /*submissions*/, model::Plan& plan) const override {
        if (round_count(plan) == 0) {
            contest::set_options(plan.settings, SwissOptions{std::bit_width(plan.bots.size() - 1)});
        }
    }

    bool is_coherent(const model::Plan& plan) const override {
        return RoundsFormat::is_coherent(plan) && round_count(plan) > 0;
    }

    RoundsOutcome outcome(const model::Plan& plan, const Scoreboard& board) const override {
        return swiss_outcome(plan, board);
    }

    std::string status(const model::Plan& plan) const override {
        return fmt::format("round {} of {}", plan.rounds.size(), round_count(plan));
    }

    std::shared_ptr<const report::Presentation> present(const model::Plan& plan,
                                                        const Scoreboard& board) const override {
        return std::make_shared<SwissPresentation>(plan, outcome(plan, board), round_count(plan));
    }

private:
    static int round_count(const model::Plan& plan) {
        return contest::options_of<SwissOptions>(plan.settings).rounds.value_or(0);
    }

    bool add_round(model::Plan& plan, const Scoreboard& board) const override {
        return std::ssize(plan.rounds) < round_count(plan) && append(plan, next_swiss_round(plan, board));
    }
};

}  // namespace

const contest::Format& swiss_format() {
    static const Swiss format;
    return format;
}

}  // namespace seabattle::formats
