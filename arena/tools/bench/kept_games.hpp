// The `bench.jsonl` of a results folder, which keeps a bench's games for `review`. docs/reference/files.md
// has the format.
#pragma once

#include <functional>

#include "arena/games/battleship/game.hpp"
#include "arena/support/descriptor.hpp"
#include "arena/support/files.hpp"

namespace seabattle::tools {

/// The shooter has seat 0.
struct KeptGame {
    std::int64_t id = 0;
    std::array<std::string, 2> names;  ///< Of the shooter, and of whatever placed the fleet.
    games::GameRecord record;
};

class KeptGamesWriter {
public:
    /// Each throws InputError if the folder has some already.
    static void require_room(const fs::path& folder);
    KeptGamesWriter(const fs::path& folder, const games::Game& game, const std::string& seed,
                    Readers readers);

    /// Gives it the next id, from 0.
    void add(const std::array<std::string, 2>& names, const games::GameRecord& record);

private:
    void write(const Json& line) const;

    fs::path path_;
    Descriptor file_;
    std::int64_t next_id_ = 0;
};

class KeptGames {
public:
    static bool are_in(const fs::path& folder);

    /// Each throws InputError if the file is damaged, or of a newer format.
    explicit KeptGames(const fs::path& folder);
    void for_each(const std::function<void(const KeptGame&)>& visit) const;

    const games::BattleshipGame& game() const { return games::as_battleship(*game_, "review"); }

private:
    fs::path path_;
    games::GamePointer game_;
};

}  // namespace seabattle::tools
