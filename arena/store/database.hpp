// A tournament on disk: its plan and its matches. docs/storage.md has the format.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "arena/model/match_record.hpp"
#include "arena/model/plan.hpp"
#include "arena/support/descriptor.hpp"
#include "arena/support/files.hpp"

namespace seabattle::store {

/// The `tournament.db` of a results folder. For use by one thread.
class Database {
public:
    static bool exists(const fs::path& folder);

    /// Throws InputError if a new tournament in this folder would overwrite something.
    static void check_free(const fs::path& folder);

    /// Makes the folder if need be. Throws InputError if it holds a tournament or cannot be written.
    static Database create(const fs::path& folder, const model::Plan& plan);

    /// Throws InputError if another arena is writing the folder.
    static Database open_to_write(const fs::path& folder);

    /// Sees the tournament as it was when opened, even while another arena writes it.
    static Database open_to_read(const fs::path& folder);

    Database(Database&&) noexcept;
    ~Database();

    const fs::path& folder() const;
    const model::Plan& plan() const;
    const games::GamePointer& game() const;

    void save_plan(const model::Plan& plan);

    /// Commits the matches together.
    void add_matches(std::span<const model::MatchRecord> matches);

    /// Whether each match id is stored; ids past the end are not.
    std::vector<bool> stored_matches() const;
    std::int64_t game_count() const;

    /// In order of id, which is also the order of game ids. Holds one match in memory at a time.
    void for_each_match(const model::MatchVisitor& visit) const;

    std::optional<model::MatchRecord> match_of_game(std::int64_t game_id) const;

private:
    struct State;
    explicit Database(std::unique_ptr<State> state);
    static Database writer(const fs::path& folder, Descriptor lock);

    std::unique_ptr<State> state_;
};

}  // namespace seabattle::store
