// A tournament on disk: its plan and its matches. docs/reference/files.md has the format.
#pragma once

#include <cstdint>
#include <ctime>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "arena/model/match_record.hpp"
#include "arena/model/plan.hpp"
#include "arena/support/files.hpp"

namespace seabattle::store {

/// Another process has changed the plan since it was read.
class PlanChanged : public std::runtime_error {
public:
    PlanChanged()
        : std::runtime_error("another seabattle has changed this tournament meanwhile; try again") {}
};

/// The `tournament.db` of a results folder. One that was opened to read may be shared between threads.
class Database {
public:
    static bool exists(const fs::path& folder);

    /// Text that changes with every commit, or nothing if the folder has no tournament.
    static std::optional<std::string> stamp(const fs::path& folder);

    /// Throws InputError if a new tournament in this folder would overwrite something.
    static void check_free(const fs::path& folder);

    /// Makes the folder if need be. Throws InputError if it holds a tournament or cannot be written.
    static Database create(const fs::path& folder, const model::Plan& plan);

    /// Brings the file up to the newest format. Throws FolderInUse if another arena is playing it.
    static Database open_to_write(const fs::path& folder);

    /// For change_plan() alone. Another arena may be playing meanwhile, and follows the change.
    static Database open_to_steer(const fs::path& folder);

    /// Sees the tournament as it was when opened, even while another arena writes it. Between calls, and
    /// while a visitor runs, it holds no lock that could stop that arena.
    static Database open_to_read(const fs::path& folder);

    Database(Database&&) noexcept;
    ~Database();

    const fs::path& folder() const;
    const model::Plan& plan() const;
    const games::GamePointer& game() const;

    /// For a plan that was made from plan(). Throws PlanChanged if follow_plan() would say true.
    void save_plan(const model::Plan& plan);

    /// Edits the plan as it is stored now, in one step. `edit` must be quick, as it holds up every other
    /// writer. It sees the old plan as plan(), and nothing is changed if it throws.
    void change_plan(const std::function<void(model::Plan&)>& edit);

    /// Whether another process has changed the plan since the last call. plan() is then the new one.
    bool follow_plan();

    /// Commits the matches together. `ended_at` is when the last of them ended, if that is known.
    void add_matches(std::span<const model::MatchRecord> matches,
                     std::optional<std::time_t> ended_at = std::time(nullptr));

    /// For a person, whose one match grows game by game: replaces the plan and that match together.
    void save_only_match(const model::Plan& plan, const model::MatchRecord& match);

    /// In rising order.
    std::vector<std::int64_t> match_ids() const;
    std::int64_t game_count() const;

    /// Nothing if no game has been stored since the file came to format 6.
    std::optional<std::time_t> last_game_at() const;

    /// Whether another arena was playing it when it was opened.
    bool is_played_elsewhere() const;

    /// Whether each of the plan's bots has a stored match.
    std::vector<bool> bots_with_games() const;

    /// How many games have ever been committed to it, by a count that is kept apart from them. Format 1 has
    /// none.
    std::int64_t games_committed() const;

    /// In order of id, which is also the order of game ids. Holds a few matches in memory at a time. A
    /// DamagedRecord or a Foul from `visit` comes out as refuse_damaged() throws it.
    void for_each_match(const model::MatchVisitor& visit, std::int64_t from_id = INT64_MIN,
                        std::int64_t to_id = INT64_MAX) const;

    std::optional<model::MatchRecord> match_of_game(std::int64_t game_id) const;

    /// Whether a run of format 1 was killed, and the log that held its latest games is gone.
    bool has_lost_its_log() const;

    /// Throws an error that names the file.
    [[noreturn]] void refuse_damaged(const std::string& what) const;

private:
    struct State;
    explicit Database(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace seabattle::store
