#include "arena/site/play/in_browser.hpp"

#include "arena/games/battleship/drawing.hpp"
#include "arena/report/figures.hpp"
#include "arena/report/page_data.hpp"
#include "arena/support/hash.hpp"
#include "arena/tools/review/review.hpp"
#include "protocol/json.hpp"
#include "protocol/messages.hpp"
#include "protocol/shape.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {
namespace {

Json fleet_json(const Rules& rules, const Fleet& fleet) {
    std::string text = "{";
    append_fleet_fields(text, rules, fleet);
    return Json::parse(text + "}");
}

class PersonInBrowser final : public matches::Player {
public:
    PersonInBrowser(const SessionSide& side, tools::Sitting& sitting, std::string choice)
        : side_(side), sitting_(sitting), choice_(std::move(choice)) {}

    void play_games() {
        do {
            state_ = {{"choice", choice_},
                      {"opponent", sitting_.opponent()},
                      {"game", sitting_.games().size() + 1},
                      {"adaptation", sitting_.adaptation()},
                      {"messages", Json::array()},
                      {"fleet", suggested_fleet()}};
            std::string ending =
                sitting_.play_game(*this, [&](const Foul& foul) { state_["refusal"] = foul.what(); });
            hear(ending);
            state_["adaptation"] = sitting_.adaptation();
            state_["replay"] = report::replay_data(names(), last_game(), 0);
            while (wish_in(exchange()) != "again") {
            }
        } while (!sitting_.is_over());
        throw InputError("that was the last game against this opponent; choose one again");
    }

    model::Answer ask(std::string& lines, std::chrono::nanoseconds /*limit*/) override {
        if (lines.starts_with(R"({"type":"hello")")) {
            lines.clear();
            return {"{}"};
        }
        hear(lines);
        while (!wish_in(line_ = exchange()).empty()) {
        }
        return {line_};
    }

    model::Traces dismiss(const Foul& /*foul*/) override { return {}; }

private:
    void hear(std::string& lines) {
        Json& messages = state_["messages"];
        for (std::size_t from = 0, end = 0; (end = lines.find('\n', from)) != std::string::npos;
             from = end + 1) {
            Json message = Json::parse(lines.substr(from, end - from));
            // Only the latest board is of use.
            if (message.contains("board")) {
                state_["board"] = message["board"];
                message.erase("board");
            }
            messages.push_back(std::move(message));
            state_.erase("hint");
        }
        lines.clear();
    }

    std::string exchange() {
        state_["wins"] = {sitting_.wins_of(0), sitting_.wins_of(1)};
        std::string answer = side_.exchange(json_text(state_));
        state_.erase("refusal");
        return answer;
    }

    /// Grants what the page asks for in place of a move, and gives its name. Empty for a move.
    std::string wish_in(const std::string& line) {
        Reply reply;
        try {
            reply.parse(line);
        } catch (const Foul&) {
            return "";
        }
        std::string wish(reply.text("wish").value_or(""));
        const bool is_over = state_.contains("replay");
        if (wish == "fleet") {
            state_["fleet"] = suggested_fleet();
        } else if (wish == "hint" && !is_over && !state_.contains("hint")) {
            std::vector<double> chances = sitting_.hint().value_or(analysis::HeatMap()).chances;
            std::ranges::transform(chances, chances.begin(), report::rounded);
            state_["hint"] = chances;
        } else if (wish == "review" && is_over && !state_.contains("review")) {
            constexpr std::size_t worst_shots = 5;
            const report::Results shown = names();
            state_["review"] = tools::review_json_with_maps(
                tools::review_game({0, shown.plan, shown.game, last_game()}, tools::person_seat, {}),
                worst_shots);
        }
        return wish;
    }

    Json suggested_fleet() {
        return fleet_json(sitting_.game().rules(), sitting_.game().sampler().uniform(random_));
    }

    report::Results names() const {
        return {{.bots = {{"Your side"}, {state_["opponent"]}}},
                games::GamePointer(games::GamePointer(), &sitting_.game())};
    }

    model::MatchRecord last_game() const { return {.bots = {0, 1}, .games = {sitting_.games().back()}}; }

    const SessionSide& side_;
    tools::Sitting& sitting_;
    std::string choice_;
    Random random_{keyed_hash(random_token(), "")};
    Json state_;
    std::string line_;
};

}  // namespace

void play_in_browser(const SessionSide& side, const tools::SittingRequest& request,
                     const std::string& choice) {
    tools::Sitting sitting(side.context, request);
    try {
        PersonInBrowser(side, sitting, choice).play_games();
    } catch (const std::exception&) {
        // It is left by a stop, and the games that were kept still need their reports.
        if (request.folder) {
            sitting.close();
        }
        throw;
    }
}

Json rules_for_page(const games::BattleshipGame& game) {
    const Rules& rules = game.rules();
    Json kinds = Json::array();
    for (const ShipKind& kind : rules.fleet) {
        kinds.push_back({{"name", kind.name}, {"count", kind.count}, {"outlines", orientations(kind.shape)}});
    }
    const std::span<const Cell> gap = forbidden_neighbours(rules.touching);
    Random random(7);
    return {{"name", printable(rules.name)},
            {"width", rules.width},
            {"height", rules.height},
            {"kinds", kinds},
            {"gap", Cells(gap.begin(), gap.end())},
            {"sentences", games::explain_rules(rules)},
            {"example", fleet_json(rules, game.sampler().uniform(random))}};
}

}  // namespace seabattle::site
