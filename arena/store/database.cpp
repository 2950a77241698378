#include "arena/store/database.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "arena/games/catalogue.hpp"
#include "arena/store/folder_lock.hpp"
#include "arena/store/match_tables.hpp"
#include "arena/store/plan_json.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {
namespace {

constexpr int schema_version = 1;
constexpr int application_id = 0x53424131;  // "SBA1"

fs::path database_file(const fs::path& folder) {
    return folder / "tournament.db";
}

void require_tournament(const fs::path& folder) {
    if (!Database::exists(folder)) {
        throw InputError(
            fmt::format("{} is not a results folder: {}", printable(folder.string()),
                        access(folder.c_str(), F_OK) == 0 ? "it has no tournament.db" : "it does not exist"));
    }
}

void write_plan(const Connection& connection, const Plan& plan) {
    const std::string text = plan_to_text(plan);
    Statement(connection, "INSERT OR REPLACE INTO tournament VALUES (1, ?)").with(text).step();
}

}  // namespace

struct Database::State {
    State(const fs::path& folder, Descriptor lock, Connection::Mode mode)
        : folder(folder), lock(std::move(lock)), connection(database_file(folder), mode) {
        const std::string source = printable(database_file(folder).string());
        if (mode != Connection::Mode::write) {
            connection.execute("BEGIN");
        }
        if (connection.query_number("PRAGMA application_id") != application_id) {
            throw InputError(source + " is not a seabattle tournament");
        }
        if (const auto version = connection.query_number("PRAGMA user_version"); version > schema_version) {
            throw InputError(fmt::format(
                "{} has format {}, but this version of seabattle reads up to {}; use a newer version", source,
                version, schema_version));
        }
        Statement query(connection, "SELECT plan FROM tournament");
        plan = plan_from_text(query.step() ? query.text(0) : "", source);
        game = games::load_game(Json::parse(plan.settings.rules_json, nullptr, false), source,
                                plan.settings.rules_name);
    }

    fs::path folder;
    Descriptor lock;
    Connection connection;
    Plan plan;
    games::GamePointer game;
};

Database::Database(std::unique_ptr<State> state) : state_(std::move(state)) {}
Database::Database(Database&&) noexcept = default;
Database::~Database() = default;

bool Database::exists(const fs::path& folder) {
    return access(database_file(folder).c_str(), F_OK) == 0;
}

void Database::check_free(const fs::path& folder) {
    if (exists(folder)) {
        throw InputError(fmt::format(
            "{} already holds a tournament; choose another --out, or go on with `seabattle resume`",
            printable(folder.string())));
    }
    for (const char* output : {"leaderboard.json", "leaderboard.csv", "leaderboard.md", "report.html"}) {
        if (access((folder / output).c_str(), F_OK) == 0) {
            throw InputError(fmt::format("{} already holds a {}; choose another --out",
                                         printable(folder.string()), output));
        }
    }
}

Database Database::create(const fs::path& folder, const Plan& plan) {
    make_writable_folder(folder);
    Descriptor lock = lock_results_folder(folder);
    check_free(folder);
    // Made aside and renamed, so that a kill never leaves a tournament that can be neither run nor resumed.
    const fs::path draft = folder / ".tournament.draft";
    // SQLite would replay the log of a deleted tournament into this one.
    for (const char* leftover :
         {".tournament.draft", "tournament.db-wal", "tournament.db-shm", "tournament.db-journal"}) {
        fs::remove(folder / leftover);
    }
    {
        const Connection connection(draft, Connection::Mode::write);
        connection.execute(fmt::format(
            "PRAGMA journal_mode = OFF; BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {};"
            "CREATE TABLE tournament (id INTEGER PRIMARY KEY, plan TEXT NOT NULL)",
            application_id, schema_version));
        create_match_tables(connection);
        write_plan(connection, plan);
        connection.execute("COMMIT");
    }
    fs::rename(draft, database_file(folder));
    return writer(folder, std::move(lock));
}

Database Database::open_to_write(const fs::path& folder) {
    require_tournament(folder);
    make_writable_folder(folder);
    return writer(folder, lock_results_folder(folder));
}

Database Database::writer(const fs::path& folder, Descriptor lock) {
    auto state = std::make_unique<State>(folder, std::move(lock), Connection::Mode::write);
    state->connection.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    return Database(std::move(state));
}

Database Database::open_to_read(const fs::path& folder) {
    require_tournament(folder);
    // In a folder that cannot be written, SQLite cannot make the side files that it reads a live database by.
    const bool unchanging = access(folder.c_str(), W_OK) != 0 && !fs::exists(folder / "tournament.db-wal");
    return Database(std::make_unique<State>(
        folder, Descriptor(), unchanging ? Connection::Mode::read_unchanging : Connection::Mode::read));
}

const fs::path& Database::folder() const {
    return state_->folder;
}

const Plan& Database::plan() const {
    return state_->plan;
}

const games::Game& Database::game() const {
    return *state_->game;
}

void Database::save_plan(const Plan& plan) {
    write_plan(state_->connection, plan);
    state_->plan = plan;
}

void Database::add_matches(std::span<const MatchRecord> matches) {
    const Transaction transaction(state_->connection);
    insert_matches(state_->connection, matches);
    transaction.commit();
}

std::vector<bool> Database::stored_matches() const {
    std::vector<bool> stored;
    Statement query(state_->connection, "SELECT id FROM matches WHERE id >= 0 ORDER BY id");
    while (query.step()) {
        stored.resize(query.number(0) + 1);
        stored.back() = true;
    }
    return stored;
}

std::int64_t Database::game_count() const {
    return state_->connection.query_number("SELECT sum(games) FROM matches");
}

void Database::for_each_match(const std::function<void(const MatchRecord&)>& visit) const {
    read_matches(state_->connection, "1", std::ssize(plan().bots), visit);
}

std::optional<MatchRecord> Database::find_match(std::int64_t id) const {
    std::optional<MatchRecord> found;
    read_matches(state_->connection, fmt::format("id = {}", id), std::ssize(plan().bots),
                 [&](const MatchRecord& match) { found = match; });
    return found;
}

std::optional<MatchRecord> Database::match_of_game(std::int64_t game_id) const {
    Statement query(state_->connection, "SELECT match FROM games WHERE id = ?");
    return query.with(game_id).step() ? find_match(query.number(0)) : std::nullopt;
}

}  // namespace seabattle::store
