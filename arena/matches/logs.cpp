#include "arena/matches/logs.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/support/hash.hpp"
#include "protocol/text.hpp"

namespace seabattle::matches {
namespace {

// Past the first limit a log still takes the end of a process's stderr before a forfeit, up to the second.
constexpr std::size_t log_limit = 768 * 1024;
constexpr std::size_t forfeit_log_limit = 1024 * 1024;

/// Each line made safe for a terminal, as people read logs with `cat`.
std::string printable_lines(std::string_view text, std::string_view prefix) {
    std::string lines;
    for (lines = text.empty() ? "" : prefix; !text.empty();) {
        const std::string_view piece = text.substr(0, text.find_first_of("\n\t"));
        lines += printable(piece.ends_with('\r') ? piece.substr(0, piece.size() - 1) : piece);
        const char separator = piece.size() < text.size() ? text[piece.size()] : '\n';
        text.remove_prefix(std::min(piece.size() + 1, text.size()));
        lines += text.empty() ? '\n' : separator;
        lines += separator == '\n' && !text.empty() ? prefix : "";
    }
    return lines;
}

void write_log(const Descriptor& file, const fs::path& path, std::string_view text) {
    if (!file || !file.write_all(text)) {
        throw_errno("cannot write " + printable(path.string()));
    }
}

Descriptor open_log(const fs::path& path, int flags) {
    fs::create_directories(path.parent_path());
    Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666));
    write_log(file, path, "");
    return file;
}

std::string mark_of(std::span<const std::int64_t> games) {
    constexpr std::size_t most_named = 8;
    const std::size_t named = std::min(games.size(), most_named);
    return games.empty()
               ? ""
               : fmt::format("[seabattle: game{} {}{}]\n", named > 1 ? "s" : "",
                             fmt::join(games.first(named), ", "),
                             named < games.size() ? fmt::format(" and {} more", games.size() - named) : "");
}

}  // namespace

std::string file_name_for(const std::string& bot) {
    std::string name;
    for (const char c : bot) {
        const bool plain = static_cast<signed char>(c) < 0 || std::isalnum(c) != 0 ||
                           (!name.empty() && std::string_view("._-@#").find(c) != std::string_view::npos);
        name += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<int>(c));
    }
    return name.size() <= 200 ? name : hash_text(bot);
}

std::string stored_stderr(const fs::path& results_folder, const std::string& bot) {
    const fs::path file = Logs(results_folder, false).stderr_file(bot);
    std::string text;
    for (const fs::path& shard : entries_of(file.parent_path())) {
        text += file_start(shard / file.filename(), forfeit_log_limit);
    }
    return text + file_start(file, forfeit_log_limit);
}

Logs::Logs(const fs::path& results_folder, bool transcripts)
    : folder_(results_folder / "logs"), transcripts_(transcripts) {}

fs::path Logs::stderr_file(const std::string& bot) const {
    return folder_ / (file_name_for(bot) + ".log");
}

fs::path Logs::transcript_file(const std::string& bot, const std::string& occasion) const {
    return folder_ / "transcripts" / file_name_for(bot) / (occasion + ".txt");
}

std::unique_ptr<Transcript> Logs::transcript(const std::string& bot, const std::string& occasion) const {
    return transcripts_ ? std::make_unique<Transcript>(transcript_file(bot, occasion)) : nullptr;
}

BotHooks Logs::hooks(const std::string& bot, const std::string& occasion) {
    const auto log = std::make_shared<StderrLog>(*this, bot, StderrLog::Sharing::alone);
    log->set_occasion(occasion);
    const auto game = std::make_shared<std::int64_t>(0);
    const std::shared_ptr<Transcript> file = transcript(bot, occasion);
    BotHooks hooks;
    hooks.sending = [game, file](const std::string& lines) {
        constexpr std::string_view field = R"("game":)";
        // The last line is the request. A `hello` has no number there.
        if (const std::size_t at = lines.rfind(field); at != std::string::npos) {
            std::from_chars(&lines[at + field.size()], std::to_address(lines.end()), *game);
        }
        if (file) {
            file->sent(lines);
        }
    };
    hooks.said = [log, game](std::string_view text) {
        log->add(text, {game.get(), 1});
        log->flush();
    };
    hooks.ended = [=](const host::Process& process, const Foul* foul) {
        if (foul != nullptr) {
            log->forfeit(occasion, (*game)++, *foul, process.stderr_text().ending(stderr_tail_bytes));
        }
    };
    if (file) {
        hooks.received = [file](std::string_view line) { file->received(line); };
        hooks.offended = [file](const host::BotProcess& /*bot*/, const Foul& foul) { file->forfeited(foul); };
    }
    return hooks;
}

Transcript::Transcript(fs::path file) : path_(std::move(file)), file_(open_log(path_, O_TRUNC)) {}

void Transcript::sent(std::string_view lines) const {
    write_log(file_, path_, printable_lines(lines, "> "));
}

void Transcript::received(std::string_view line) const {
    write_log(file_, path_, printable_lines(line, "< "));
}

void Transcript::forfeited(const Foul& foul) const {
    write_log(file_, path_, fmt::format("! {}: {}\n", reason_name(foul.reason()), foul.what()));
}

void StderrLog::add(std::string_view text, std::span<const std::int64_t> games) {
    if (std::string mark = mark_of(games); mark != mark_) {
        text_.append(text_.empty() || text_.ending(1) == "\n" ? "" : "\n");
        text_.append(mark_ = std::move(mark));
    }
    text_.append(text);
}

void StderrLog::forfeit(const std::string& occasion, std::int64_t game, const Foul& foul,
                        std::string_view stderr_tail) {
    write(fmt::format("[seabattle: forfeit in {}, {}: {}] [game {}]\n", occasion, reason_name(foul.reason()),
                      foul.what(), game),
          stderr_tail);
}

void StderrLog::write(std::string_view verdict, std::string_view stderr_tail) {
    const std::string said = std::exchange(text_, {}).text();
    if (said.empty() && verdict.empty()) {
        return;
    }
    // Another worker may write next, so each entry says anew where it is from.
    const bool goes_on = std::exchange(has_written_, true) && sharing_ == Sharing::alone;
    mark_ = sharing_ == Sharing::alone ? mark_ : "";
    const fs::path file = logs_.stderr_file(bot_);
    const std::lock_guard lock(logs_.mutex_);
    std::error_code absent;
    const std::uintmax_t found = fs::file_size(file, absent);
    const std::size_t size = absent ? 0 : found;
    std::string entry;
    if (size < log_limit) {
        entry = (goes_on ? "" : fmt::format("[seabattle: {}]\n", occasion_)) + printable_lines(said, "");
        if (size + entry.size() >= log_limit) {
            entry.resize(log_limit - size);
            entry += "\n[seabattle: the log is full; only its end before each forfeit follows]\n";
        }
    }
    if (size + entry.size() >= log_limit) {
        entry += printable_lines(stderr_tail, "");
    }
    entry += verdict;
    if (!entry.empty() && size + entry.size() <= forfeit_log_limit) {
        write_log(open_log(file, O_APPEND), file, entry);
    }
}

}  // namespace seabattle::matches
