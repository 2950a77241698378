// What bots said during a tournament, kept for their authors. A failed write throws std::system_error.
#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <string>

#include "arena/matches/running_bot.hpp"
#include "arena/support/files.hpp"

namespace seabattle::matches {

/// A bot's name as part of a file name. Different names never give the same one.
std::string file_name_for(const std::string& bot);

/// What a results folder holds of one bot's stderr, that of merged shards too.
std::string stored_stderr(const fs::path& results_folder, const std::string& bot);

/// Every line to and from one bot on one occasion.
class Transcript {
public:
    explicit Transcript(fs::path file);

    void sent(std::string_view lines) const;
    void received(std::string_view line) const;
    void forfeited(const Foul& foul) const;

private:
    fs::path path_;
    Descriptor file_;
};

/// The files under a results folder's logs/. Safe to share between threads.
class Logs {
public:
    Logs(const fs::path& results_folder, bool transcripts);

    bool keeps_transcripts() const { return transcripts_; }
    fs::path stderr_file(const std::string& bot) const;
    fs::path transcript_file(const std::string& bot, const std::string& occasion) const;

    /// Null unless transcripts are kept. An occasion is such as `match-3`.
    std::unique_ptr<Transcript> transcript(const std::string& bot, const std::string& occasion) const;

    /// Hooks that record one bot through one match a request at a time.
    BotHooks hooks(const std::string& bot, const std::string& occasion);

private:
    friend class StderrLog;

    fs::path folder_;
    bool transcripts_;
    std::mutex mutex_;
};

/// One bot's stderr on its way to its log, marked with the games that it came from.
class StderrLog {
public:
    enum class Sharing { alone, with_other_workers };

    StderrLog(Logs& logs, std::string bot, Sharing sharing = Sharing::with_other_workers)
        : logs_(logs), bot_(std::move(bot)), sharing_(sharing) {}

    void set_occasion(std::string occasion) { occasion_ = std::move(occasion); }

    /// `games` are the ids of those that the bot was being asked about.
    void add(std::string_view text, std::span<const std::int64_t> games);

    /// Each writes out what has been added.
    void flush() { write("", ""); }
    void forfeit(const std::string& occasion, std::int64_t game, const Foul& foul,
                 std::string_view stderr_tail);

private:
    void write(std::string_view verdict, std::string_view stderr_tail);

    Logs& logs_;
    std::string bot_;
    Sharing sharing_;
    bool has_written_ = false;
    std::string occasion_;
    host::CapturedText text_;
    std::string mark_;  ///< The latest in `text_`.
};

}  // namespace seabattle::matches
