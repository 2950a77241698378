#include "arena/store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <unistd.h>

#include "arena/games/catalogue.hpp"
#include "arena/model/plan_json.hpp"
#include "arena/store/connection.hpp"
#include "arena/store/folder_lock.hpp"
#include "arena/store/match_tables.hpp"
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

void write_plan(const SQLite::Database& connection, const model::Plan& plan) {
    SQLite::Statement insert(connection, "INSERT OR REPLACE INTO tournament VALUES (1, ?)");
    insert.bind(1, model::plan_to_text(plan));
    insert.exec();
}

template <typename Work>
auto naming_file(const fs::path& folder, Work work) {
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        explain_failure(database_file(folder), error);
    }
}

}  // namespace

struct Database::State {
    State(const fs::path& folder, Descriptor lock, Access access) : folder(folder), lock(std::move(lock)) {
        naming_file(folder, [&] { open(access); });
    }

    void open(Access access) {
        const std::string source = printable(database_file(folder).string());
        connection = connect(database_file(folder), access);
        if (access != Access::write) {
            connection->exec("BEGIN");
        }
        if (connection->execAndGet("PRAGMA application_id").getInt() != application_id) {
            throw InputError(source + " is not a seabattle tournament");
        }
        if (const int version = connection->execAndGet("PRAGMA user_version"); version > schema_version) {
            throw InputError(fmt::format(
                "{} has format {}, but this version of seabattle reads up to {}; use a newer version", source,
                version, schema_version));
        }
        plan = model::plan_from_text(connection->execAndGet("SELECT max(plan) FROM tournament").getString(),
                                     source);
        game = games::load_game(Json::parse(plan.settings.rules_json, nullptr, false), source,
                                plan.settings.rules_name);
        if (access == Access::write) {
            connection->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
        }
    }

    fs::path folder;
    Descriptor lock;
    std::unique_ptr<SQLite::Database> connection;
    model::Plan plan;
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

Database Database::create(const fs::path& folder, const model::Plan& plan) {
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
    naming_file(folder, [&] {
        const auto connection = connect(draft, Access::write);
        connection->exec(fmt::format(
            "PRAGMA journal_mode = OFF; BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {};"
            "CREATE TABLE tournament (id INTEGER PRIMARY KEY, plan TEXT NOT NULL)",
            application_id, schema_version));
        create_match_tables(*connection);
        write_plan(*connection, plan);
        connection->exec("COMMIT");
    });
    fs::rename(draft, database_file(folder));
    return writer(folder, std::move(lock));
}

Database Database::open_to_write(const fs::path& folder) {
    require_tournament(folder);
    make_writable_folder(folder);
    return writer(folder, lock_results_folder(folder));
}

Database Database::writer(const fs::path& folder, Descriptor lock) {
    return Database(std::make_unique<State>(folder, std::move(lock), Access::write));
}

Database Database::open_to_read(const fs::path& folder) {
    require_tournament(folder);
    // In a folder that cannot be written, SQLite cannot make the side files that it reads a live database by.
    const bool unchanging = access(folder.c_str(), W_OK) != 0 && !fs::exists(folder / "tournament.db-wal");
    return Database(
        std::make_unique<State>(folder, Descriptor(), unchanging ? Access::read_unchanging : Access::read));
}

const fs::path& Database::folder() const {
    return state_->folder;
}

const model::Plan& Database::plan() const {
    return state_->plan;
}

const games::GamePointer& Database::game() const {
    return state_->game;
}

void Database::save_plan(const model::Plan& plan) {
    naming_file(folder(), [&] { write_plan(*state_->connection, plan); });
    state_->plan = plan;
}

void Database::add_matches(std::span<const model::MatchRecord> matches) {
    naming_file(folder(), [&] {
        SQLite::Transaction transaction(*state_->connection);
        insert_matches(*state_->connection, matches);
        transaction.commit();
    });
}

std::vector<bool> Database::stored_matches() const {
    return naming_file(folder(), [&] {
        std::vector<bool> stored;
        SQLite::Statement query(*state_->connection, "SELECT id FROM matches WHERE id >= 0 ORDER BY id");
        while (query.executeStep()) {
            stored.resize(query.getColumn(0).getInt64() + 1);
            stored.back() = true;
        }
        return stored;
    });
}

std::int64_t Database::game_count() const {
    return naming_file(folder(), [&] {
        return state_->connection->execAndGet("SELECT sum(games) FROM matches").getInt64();
    });
}

void Database::for_each_match(const model::MatchVisitor& visit) const {
    naming_file(folder(), [&] { read_matches(*state_->connection, "1", std::ssize(plan().bots), visit); });
}

std::optional<model::MatchRecord> Database::match_of_game(std::int64_t game_id) const {
    std::optional<model::MatchRecord> found;
    naming_file(folder(), [&] {
        read_matches(*state_->connection,
                     fmt::format("id = (SELECT match FROM games WHERE id = {})", game_id),
                     std::ssize(plan().bots), [&](const model::MatchRecord& match) { found = match; });
    });
    return found;
}

}  // namespace seabattle::store
