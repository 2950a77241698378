#include "arena/tools/play/player_history.hpp"

#include "arena/games/battleship/history.hpp"
#include "arena/stats/points.hpp"
#include "arena/store/folder_lock.hpp"
#include "arena/store/stored_json.hpp"
#include "arena/support/described.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

constexpr int history_format = 1;

}  // namespace

struct PlayerHistory::Entry {
    std::string rules;
    int opponent_skill = 0;
    int half_points = 0;
    int first = 0;
    std::vector<std::uint8_t> moves;

    BOOST_DESCRIBE_CLASS(Entry, (), (rules, opponent_skill, half_points, first, moves), (), ())
};

PlayerHistory::PlayerHistory(fs::path file, const games::BattleshipGame& game)
    : file_(std::move(file)), game_(game), rules_(json_text(game.rules_json())), estimator_(game.rules()) {
    for (const Entry& entry : read()) {
        try {
            if (entry.rules == rules_) {
                count(entry);
            }
        } catch (const std::runtime_error&) {
            throw InputError(printable(file_.string()) + " is damaged: one of its games cannot be read");
        }
    }
}

std::vector<PlayerHistory::Entry> PlayerHistory::read() const {
    std::vector<Entry> entries;
    if (file_stamp(file_)) {
        store::read_stored_json(file_, history_format,
                                [&](const Json& json) { read_described(json.at("games"), entries); });
    }
    return entries;
}

void PlayerHistory::count(const Entry& entry) {
    if (entry.half_points < 0 || entry.half_points > 2 || entry.opponent_skill < 0 ||
        entry.opponent_skill > bots::most_skill) {
        throw std::range_error("no game has such a result");
    }
    const games::History history(game_.sampler(), {.first = entry.first == 0 ? 0 : 1,
                                                   .moves = {entry.moves.begin(), entry.moves.end()}});
    estimator_.add({history.fleets[0], history.events, entry.opponent_skill, entry.half_points / 2.0});
    games_ = std::min<std::int64_t>(games_ + 1, bots::SkillEstimator::games_kept);
}

void PlayerHistory::add(const games::GameRecord& record, int opponent_skill) {
    constexpr int least_moves = 3;
    if (is_forfeit(record.outcome.reason) ||
        (record.outcome.reason == Reason::resigned &&
         std::ranges::count(games::History(game_.sampler(), record).moves, 0, &games::PlayedMove::by) <
             least_moves)) {
        return;
    }
    store::make_writable_folder(file_.parent_path());
    // Another sitting may have added to it.
    const Descriptor lock = store::wait_for_folder(file_.parent_path());
    std::vector<Entry> entries = read();
    if (std::cmp_greater_equal(std::ranges::count(entries, rules_, &Entry::rules),
                               bots::SkillEstimator::games_kept)) {
        entries.erase(std::ranges::find(entries, rules_, &Entry::rules));
    }
    entries.push_back({rules_,
                       opponent_skill,
                       stats::half_points(record, 0),
                       record.first,
                       {record.moves.begin(), record.moves.end()}});
    write_file(file_, json_text({{"format", history_format}, {"games", described_json(entries)}}) + "\n",
               Readers::owner);
    count(entries.back());
}

}  // namespace seabattle::tools
