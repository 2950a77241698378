#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "arena/store/records.hpp"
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
    static Database create(const fs::path& folder, const Plan& plan);

    /// Throws InputError if another arena is writing the folder.
    static Database open_to_write(const fs::path& folder);

    /// Sees the tournament as it was when opened, even while another arena writes it.
    static Database open_to_read(const fs::path& folder);

    Database(Database&&) noexcept;
    ~Database();

    const fs::path& folder() const;
    const Plan& plan() const;
    const games::Game& game() const;

    void save_plan(const Plan& plan);

    /// Commits the matches together.
    void add_matches(std::span<const MatchRecord> matches);

    /// Whether each match id is stored; ids past the end are not.
    std::vector<bool> stored_matches() const;
    std::int64_t game_count() const;

    /// In order of id, which is also the order of game ids. Holds one match in memory at a time.
    void for_each_match(const std::function<void(const MatchRecord&)>& visit) const;

    std::optional<MatchRecord> find_match(std::int64_t id) const;
    std::optional<MatchRecord> match_of_game(std::int64_t game_id) const;

private:
    struct State;
    explicit Database(std::unique_ptr<State> state);
    static Database writer(const fs::path& folder, Descriptor lock);

    std::unique_ptr<State> state_;
};

}  // namespace seabattle::store
