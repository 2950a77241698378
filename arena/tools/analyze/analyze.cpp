#include "arena/tools/analyze/analyze.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "arena/analysis/position_file.hpp"
#include "arena/games/battleship/game.hpp"
#include "arena/games/battleship/history.hpp"
#include "arena/games/catalogue.hpp"
#include "arena/intake/context.hpp"
#include "arena/support/line_reader.hpp"
#include "arena/support/parallel.hpp"
#include "arena/tools/analyze/heat_map.hpp"
#include "protocol/document.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

constexpr int position_format = 1;

games::GamePointer game_of_position(const Fields& position) {
    if (const Json* rules = position.find("rules"); rules != nullptr && rules->is_object()) {
        return games::load_game(*rules, position.where() + ": rules", "position");
    }
    const std::vector<std::string> presets = games::preset_names();
    const std::vector<std::string_view> names(presets.begin(), presets.end());
    return games::find_game(presets[position.choice("rules", names).value_or(0)]);
}

/// What `export --format positions` says about a position.
constexpr std::array position_labels{"id", "moves_before", "by", "bot", "played", "ships", "outcome"};

/// Keeps what it has set up for the last rules, which a stream seldom changes.
class Analyst {
public:
    explicit Analyst(const AnalyzeRequest& request) : chosen_(request.game), estimates_(request.estimates) {}

    Analysis analyze(const Json& document, const std::string& source) {
        Fields::check_format(document, source, position_format);
        // `fleets` and `covering` are the answers that a file of reference positions carries, and the rest
        // follow from `shots`.
        std::vector<std::string_view> known{"format", "rules",      "shots", "fleets", "covering",
                                            "board",  "sunk_board", "sunk",  "afloat"};
        known.insert(known.end(), position_labels.begin(), position_labels.end());
        const Fields fields(document, source, known);
        if (const Json given = chosen_ ? Json() : document.value("rules", Json());
            !position_ || given != rules_given_) {
            const games::GamePointer game = chosen_ ? chosen_ : game_of_position(fields);
            rules_ = games::as_battleship(*game, "analyze").rules();
            position_.emplace(rules_);
            rules_given_ = given;
        }
        position_->clear();
        if (const Json* shots = fields.list("shots")) {
            position_->hear(analysis::read_position_shots(*shots, rules_, source));
        }
        return {rules_, estimates_ ? position_->estimated_heat_map() : position_->heat_map()};
    }

    Json answer(const std::string& line, const std::string& source, int number) {
        const std::string where = fmt::format("{}: line {}", source, number);
        Json answer = Json::object();
        try {
            const Json document = parse_json(line, source, number);
            for (const char* label : position_labels) {
                if (document.contains(label)) {
                    answer[label] = document[label];
                }
            }
            const Analysis found = analyze(document, where);
            answer.update(heat_map_json(found.rules, found.map));
        } catch (const std::runtime_error& error) {
            const std::string cause = error.what();
            answer.update(
                {{"line", number}, {"error", cause.starts_with(source) ? cause : where + ": " + cause}});
        }
        return answer;
    }

private:
    games::GamePointer chosen_;
    bool estimates_;
    Json rules_given_;
    Rules rules_;
    std::optional<analysis::Position> position_;
};

}  // namespace

Analysis analyze_position(const AnalyzeRequest& request) {
    const std::string source = request.file == "-" ? "stdin" : printable(request.file.value_or("").string());
    return Analyst(request).analyze(request.file ? read_document(*request.file) : Json::object(), source);
}

void analyze_lines(const AnalyzeRequest& request, int threads,
                   const std::function<void(const Json&)>& answer) {
    if (request.game) {
        games::as_battleship(*request.game, "analyze");
    }
    LineReader reader(request.file.value_or("-"), max_document_bytes);
    std::mutex reading;
    std::mutex writing;
    std::int64_t read = 0;
    std::int64_t written = 0;
    std::map<std::int64_t, Json> waiting;
    std::atomic<bool> has_failed{false};
    const auto answer_next = [&](Analyst& analyst) {
        std::unique_lock lock(reading);
        std::optional<std::string> line;
        do {
            line = has_failed ? std::nullopt : reader.next();
        } while (line && line->starts_with("//"));
        const std::int64_t turn = line ? read++ : -1;
        const int number = reader.line_number();
        lock.unlock();
        if (line) {
            Json found = analyst.answer(*line, reader.source(), number);
            const std::lock_guard in_order(writing);
            for (waiting.emplace(turn, std::move(found)); waiting.contains(written); ++written) {
                answer(waiting.extract(written).mapped());
            }
        }
        return line.has_value();
    };
    in_parallel(threads, [&] {
        try {
            for (Analyst analyst(request); answer_next(analyst);) {
            }
        } catch (...) {
            has_failed = true;
            throw;
        }
    });
}

StoredAnalysis analyze_stored(const contest::StoredGame& stored, std::optional<std::int64_t> moves,
                              std::optional<int> seat) {
    const games::BattleshipGame& game = games::as_battleship(*stored.game, "analyze");
    const games::History history(game.sampler(), stored.record());
    if (moves > history.moves_landed) {
        throw intake::BadField(
            "move", fmt::format("must be from 0 to {}, as game {} has {}", history.moves_landed, stored.id,
                                counted(history.moves_landed, "move")));
    }
    const auto before = static_cast<int>(moves.value_or(std::max(history.moves_landed - 1, 0)));
    const auto next = std::ranges::find(history.moves, before + 1, &games::PlayedMove::number);
    const int last_mover = history.moves.empty() ? stored.record().first : history.moves.back().by;
    StoredAnalysis found{
        {game.rules()}, before, seat.value_or(next == history.moves.end() ? last_mover : next->by)};
    for (const games::PlayedMove& move : history.moves) {
        if (move.number == before + 1 && move.by == found.seat && !move.is_sacrifice) {
            found.played = move.cells;
        }
    }
    analysis::Position position(game.rules());
    position.hear(history.heard_by(
        found.seat, next == history.moves.end() ? history.events.size() : next->events_before));
    found.analysis.map = position.heat_map();
    return found;
}

}  // namespace seabattle::tools
