#include "arena/store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

#include <algorithm>

#include "arena/games/catalogue.hpp"
#include "arena/model/plan_json.hpp"
#include "arena/store/connection.hpp"
#include "arena/store/folder_lock.hpp"
#include "arena/store/match_tables.hpp"
#include "arena/store/reserved_files.hpp"
#include "arena/support/bytes.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {
namespace {

constexpr int newest_format = 6;
constexpr int application_id = 0x53424131;  // "SBA1"

fs::path database_file(const fs::path& folder) {
    return folder / "tournament.db";
}

void require_tournament(const fs::path& folder) {
    if (!Database::exists(folder)) {
        const bool is_denied = errno == EACCES;
        throw InputError(fmt::format("{} {}", printable(folder.string()),
                                     is_denied ? "is not a results folder: permission denied"
                                     : access(folder.c_str(), F_OK) == 0
                                         ? "holds no tournament: it has no tournament.db"
                                         : "is not a results folder: it does not exist"));
    }
}

void write_plan(const SQLite::Database& connection, const model::Plan& plan) {
    SQLite::Statement insert(connection, "INSERT OR REPLACE INTO tournament VALUES (1, ?)");
    insert.bind(1, model::plan_to_text(plan));
    insert.exec();
}

/// From the tables of `format`, within a transaction.
void migrate(SQLite::Database& connection, int format, const model::Plan& plan) {
    if (format < 2) {
        connection.exec(
            "CREATE TABLE tally (games INTEGER NOT NULL);"
            "INSERT INTO tally SELECT coalesce(sum(games), 0) FROM matches");
    }
    if (format < 4) {
        add_columns_of_format_4(connection);
    }
    if (format < 6) {
        connection.exec("ALTER TABLE tally ADD last_game_at INTEGER NOT NULL DEFAULT 0");
    }
    connection.exec(fmt::format("PRAGMA user_version = {}", newest_format));
    write_plan(connection, plan);
}

/// A journal takes the rights of its database.
void keep_private_if_due(const fs::path& folder, const model::Plan& plan) {
    if (plan.is_private()) {
        make_private_folder(folder / "logs");
        make_private(database_file(folder));
    }
}

std::int64_t data_version_of(SQLite::Database& connection) {
    return connection.execAndGet("PRAGMA data_version").getInt64();
}

std::vector<std::int64_t> read_ids(const SQLite::Database& connection) {
    std::vector<std::int64_t> ids;
    for (SQLite::Statement query(connection, "SELECT id FROM matches ORDER BY id"); query.executeStep();) {
        ids.push_back(query.getColumn(0).getInt64());
    }
    return ids;
}

}  // namespace

struct Database::State {
    fs::path folder;
    Descriptor lock;
    std::unique_ptr<SQLite::Database> writer;  ///< A reader has none.
    int format = 0;
    model::Plan plan;
    games::GamePointer game;
    std::vector<std::int64_t> ids_at_opening;  ///< A reader's. Matches never change, so they fix its view.
    std::int64_t games = 0;
    std::int64_t games_committed = 0;
    std::time_t last_game_at = 0;  ///< 0 if it is not known.
    bool is_played_elsewhere = false;

    std::int64_t data_version = 0;  ///< SQLite changes it whenever another connection commits.
    bool has_news = false;  ///< `plan` has changes of another process, and follow_plan() has not told.

    /// Runs `work` as one transaction, or as part of the writer's open one. A reader connects anew each time,
    /// as a writer may have changed the file's journal mode since.
    template <typename Work>
    void transact(const Work& work,
                  SQLite::TransactionBehavior behavior = SQLite::TransactionBehavior::DEFERRED) const {
        if (writer && sqlite3_get_autocommit(writer->getHandle()) == 0) {
            work(*writer);
            return;
        }
        std::unique_ptr<SQLite::Database> reader;
        try {
            reader = writer ? nullptr : connect_to_read(database_file(folder));
            SQLite::Database& connection = writer ? *writer : *reader;
            SQLite::Transaction transaction(connection, behavior);
            work(connection);
            transaction.commit();
        } catch (const SQLite::Exception& error) {
            explain_failure(database_file(folder), error, writer ? writer.get() : reader.get());
        } catch (const DamagedRecord& error) {
            refuse_damaged(error.what());
        }
    }

    /// Two writers that both began by reading would each wait for the other.
    template <typename Work>
    void write(const Work& work) const {
        transact(work, SQLite::TransactionBehavior::IMMEDIATE);
    }

    void read_plan(SQLite::Database& connection) {
        plan = model::plan_from_text(connection.execAndGet("SELECT max(plan) FROM tournament").getString(),
                                     format, printable(database_file(folder).string()));
    }

    void read_plan_if_changed(SQLite::Database& connection) {
        if (const std::int64_t version = data_version_of(connection); version != data_version) {
            read_plan(connection);
            data_version = version;
            has_news = true;
        }
    }

    [[noreturn]] void refuse_damaged(const std::string& what) const {
        throw std::runtime_error(
            fmt::format("{} is damaged: {}", printable(database_file(folder).string()), what));
    }

    void read_heading(SQLite::Database& connection) {
        const std::string source = printable(database_file(folder).string());
        if (connection.execAndGet("PRAGMA application_id").getInt() != application_id) {
            throw InputError(source + " is not a seabattle tournament");
        }
        format = connection.execAndGet("PRAGMA user_version").getInt();
        if (format > newest_format) {
            throw InputError(fmt::format(
                "{} has format {}, but this version of seabattle reads up to {}; use a newer version", source,
                format, newest_format));
        }
        read_plan(connection);
        data_version = data_version_of(connection);
        game = games::load_game(parse_stored_json(plan.settings.rules_json, source), source,
                                plan.settings.rules_name);
        games = connection.execAndGet("SELECT sum(games) FROM matches").getInt64();
        games_committed = format < 2 ? 0 : connection.execAndGet("SELECT max(games) FROM tally").getInt64();
        last_game_at =
            format < 6 ? 0 : connection.execAndGet("SELECT max(last_game_at) FROM tally").getInt64();
    }

    void start_writing() {
        // Read first, so that nothing is changed in a file that is damaged, or of a newer format.
        transact([&](SQLite::Database& connection) { read_heading(connection); });
        if (format < newest_format && !lock) {
            // An older arena that is playing would not follow a change, but overwrite it.
            lock = lock_results_folder(folder);
        }
        keep_private_if_due(folder, plan);
        try {
            writer = connect_to_write(database_file(folder));
            // EXTRA makes the deletion of the journal, which is the commit, outlast a power cut.
            writer->exec("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA");
        } catch (const SQLite::Exception& error) {
            explain_failure(database_file(folder), error, writer.get());
        }
        write([&](SQLite::Database& connection) {
            read_heading(connection);
            if (format < newest_format) {
                migrate(connection, format, plan);
                read_heading(connection);
            }
        });
    }

    bool sees(std::int64_t match) const {
        return writer || std::ranges::binary_search(ids_at_opening, match);
    }
};

Database::Database(std::unique_ptr<State> state) : state_(std::move(state)) {}
Database::Database(Database&&) noexcept = default;
Database::~Database() = default;

bool Database::exists(const fs::path& folder) {
    return access(database_file(folder).c_str(), F_OK) == 0;
}

std::optional<std::string> Database::stamp(const fs::path& folder) {
    const std::optional<std::string> stamp = file_stamp(database_file(folder));
    // An arena of format 1 commits to its log.
    return stamp ? std::optional(*stamp + file_stamp(folder / "tournament.db-wal").value_or("")) : stamp;
}

void Database::check_free(const fs::path& folder) {
    if (exists(folder)) {
        throw InputError(fmt::format(
            "{} already holds a tournament; choose another --out, or go on with `seabattle resume`",
            printable(folder.string())));
    }
    for (const char* output : reserved_files) {
        if (access((folder / output).c_str(), F_OK) == 0) {
            throw InputError(fmt::format("{} already holds a {}; choose another --out",
                                         printable(folder.string()), output));
        }
    }
}

Database Database::create(const fs::path& folder, const model::Plan& plan) {
    make_writable_folder(folder);
    auto state = std::make_unique<State>(State{folder, lock_results_folder(folder)});
    check_free(folder);
    // Made aside and renamed, so that a kill never leaves a tournament that can be neither run nor resumed.
    const fs::path draft = folder / ".tournament.draft";
    // SQLite would replay the journal or log of a deleted tournament into this one.
    for (const char* leftover :
         {".tournament.draft", "tournament.db-wal", "tournament.db-shm", "tournament.db-journal"}) {
        fs::remove(folder / leftover);
    }
    if (!Descriptor(open(draft.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, plan.is_private() ? 0600 : 0644))) {
        throw_errno("cannot write " + printable(database_file(folder).string()));
    }
    try {
        const std::unique_ptr<SQLite::Database> connection = connect_to_write(draft);
        connection->exec(
            fmt::format("PRAGMA journal_mode = OFF; BEGIN; PRAGMA application_id = {};"
                        "CREATE TABLE tournament (id INTEGER PRIMARY KEY, plan TEXT NOT NULL)",
                        application_id));
        create_match_tables(*connection);
        migrate(*connection, 1, plan);
        connection->exec("COMMIT");
    } catch (const SQLite::Exception& error) {
        explain_failure(database_file(folder), error, nullptr);
    }
    fs::rename(draft, database_file(folder));
    sync_to_disk(folder);
    state->start_writing();
    return Database(std::move(state));
}

Database Database::open_to_write(const fs::path& folder) {
    require_tournament(folder);
    make_writable_folder(folder);
    auto state = std::make_unique<State>(State{folder, lock_results_folder(folder)});
    state->start_writing();
    return Database(std::move(state));
}

Database Database::open_to_steer(const fs::path& folder) {
    require_tournament(folder);
    make_writable_folder(folder);
    auto state = std::make_unique<State>(State{folder});
    state->is_played_elsewhere = is_locked(folder);
    state->start_writing();
    state->lock.reset();
    return Database(std::move(state));
}

Database Database::open_to_read(const fs::path& folder) {
    require_tournament(folder);
    auto state = std::make_unique<State>(State{folder});
    // Asked first, or a run that ends meanwhile would seem to have stopped short.
    state->is_played_elsewhere = is_locked(folder);
    state->transact([&](SQLite::Database& connection) {
        state->read_heading(connection);
        state->ids_at_opening = read_ids(connection);
    });
    return Database(std::move(state));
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
    keep_private_if_due(folder(), plan);
    state_->write([&](SQLite::Database& connection) {
        if (state_->has_news || data_version_of(connection) != state_->data_version) {
            throw PlanChanged();
        }
        write_plan(connection, plan);
    });
    state_->plan = plan;
}

void Database::change_plan(const std::function<void(model::Plan&)>& edit) {
    model::Plan plan;
    state_->write([&](SQLite::Database& connection) {
        state_->read_plan_if_changed(connection);
        plan = state_->plan;
        edit(plan);
        // Any commit would make an arena that is playing start its matches again.
        if (plan != state_->plan) {
            keep_private_if_due(folder(), plan);
            write_plan(connection, plan);
        }
    });
    state_->plan = std::move(plan);
}

bool Database::follow_plan() {
    state_->transact([&](SQLite::Database& connection) { state_->read_plan_if_changed(connection); });
    return std::exchange(state_->has_news, false);
}

void Database::add_matches(std::span<const model::MatchRecord> matches, std::optional<std::time_t> ended_at) {
    std::int64_t games = state_->games;
    for (const model::MatchRecord& match : matches) {
        games += std::ssize(match.games);
    }
    // Games that were lost and are played again are not counted twice.
    const std::int64_t committed = std::max(state_->games_committed, games);
    const std::time_t last = std::max(state_->last_game_at, matches.empty() ? 0 : ended_at.value_or(0));
    state_->write([&](SQLite::Database& connection) {
        insert_matches(connection, matches);
        connection.exec(fmt::format("UPDATE tally SET games = {}, last_game_at = {}", committed, last));
    });
    state_->last_game_at = last;
    state_->games = games;
    state_->games_committed = committed;
}

void Database::save_only_match(const model::Plan& plan, const model::MatchRecord& match) {
    state_->write([&](SQLite::Database& connection) {
        connection.exec(fmt::format(
            "DELETE FROM games; DELETE FROM matches; UPDATE tally SET games = {}, last_game_at = {}",
            match.games.size(), std::time(nullptr)));
        insert_matches(connection, {&match, 1});
        write_plan(connection, plan);
        state_->read_heading(connection);
    });
}

std::vector<std::int64_t> Database::match_ids() const {
    std::vector<std::int64_t> ids = state_->ids_at_opening;
    if (state_->writer) {
        state_->transact([&](const SQLite::Database& connection) { ids = read_ids(connection); });
    }
    return ids;
}

std::int64_t Database::game_count() const {
    return state_->games;
}

std::int64_t Database::games_committed() const {
    return state_->games_committed;
}

std::optional<std::time_t> Database::last_game_at() const {
    return state_->last_game_at > 0 ? std::optional(state_->last_game_at) : std::nullopt;
}

bool Database::is_played_elsewhere() const {
    return state_->is_played_elsewhere;
}

std::vector<bool> Database::bots_with_games() const {
    std::vector<bool> played(plan().bots.size());
    state_->transact([&](const SQLite::Database& connection) {
        SQLite::Statement query(connection, "SELECT bot_0 FROM matches UNION SELECT bot_1 FROM matches");
        while (query.executeStep()) {
            const auto bot = static_cast<std::size_t>(query.getColumn(0).getInt64());
            played[bot < played.size() ? bot : throw DamagedRecord("a match has a bot that never entered")] =
                true;
        }
    });
    return played;
}

void Database::for_each_match(const model::MatchVisitor& visit, std::int64_t from_id,
                              std::int64_t to_id) const {
    // A later match may be of a bot that is not in the plan as it was read.
    const std::vector<std::int64_t>& seen = state_->ids_at_opening;
    const std::int64_t last = state_->writer ? to_id : std::min(to_id, seen.empty() ? -1 : seen.back());
    std::vector<model::MatchRecord> batch;
    do {
        const std::int64_t from = batch.empty() ? from_id : batch.back().id + 1;
        state_->transact([&](const SQLite::Database& connection) {
            batch = read_matches(connection, from, last, std::ssize(plan().bots));
        });
        try {
            for (const model::MatchRecord& match : batch) {
                if (state_->sees(match.id)) {
                    visit(match);
                }
            }
        } catch (const DamagedRecord& error) {
            refuse_damaged(fmt::format("{}; `seabattle verify` lists every such game", error.what()));
        } catch (const Foul& error) {
            refuse_damaged(fmt::format(
                "a game has an illegal move, {}; `seabattle verify` lists every such game", error.what()));
        }
    } while (!batch.empty());
}

std::optional<model::MatchRecord> Database::match_of_game(std::int64_t game_id) const {
    std::optional<model::MatchRecord> found;
    state_->transact([&](const SQLite::Database& connection) {
        SQLite::Statement query(connection, "SELECT match FROM games WHERE id = ?");
        query.bind(1, game_id);
        if (!query.executeStep()) {
            return;
        }
        const std::int64_t id = query.getColumn(0).getInt64();
        const std::vector<model::MatchRecord> matches =
            read_matches(connection, id, id, std::ssize(plan().bots));
        if (matches.empty() || game_id < matches[0].first_game ||
            game_id - matches[0].first_game >= std::ssize(matches[0].games)) {
            throw DamagedRecord(fmt::format("game {} does not belong to match {}", game_id, id));
        }
        found = state_->sees(id) ? std::optional(matches[0]) : std::nullopt;
    });
    return found;
}

bool Database::has_lost_its_log() const {
    // SQLite deletes the log's index together with the log; and a run that ends by itself writes a
    // leaderboard.
    return lacks_its_log(database_file(folder())) &&
           (fs::exists(folder() / "tournament.db-shm") ||
            (game_count() == 0 && !plan().complete && !fs::exists(folder() / "leaderboard.json")));
}

void Database::refuse_damaged(const std::string& what) const {
    state_->refuse_damaged(what);
}

}  // namespace seabattle::store
