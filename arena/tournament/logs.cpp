#include "arena/tournament/logs.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include "arena/support/hash.hpp"
#include "protocol/text.hpp"

namespace seabattle::tournament {
namespace {

// Past the first limit a log still takes a process's last words before a forfeit, up to the second.
constexpr std::size_t log_limit = 768 * 1024;
constexpr std::size_t forfeit_log_limit = 1024 * 1024;
constexpr std::size_t last_words = 2048;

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

class LogFile {
public:
    LogFile(fs::path path, int flags) : path_(std::move(path)) {
        fs::create_directories(path_.parent_path());
        file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666));
        write("");
    }

    void write(std::string_view text) const {
        if (!file_ || !file_.write_all(text)) {
            throw_errno("cannot write " + printable(path_.string()));
        }
    }

private:
    fs::path path_;
    Descriptor file_;
};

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

BotHooks Logs::hooks(const std::string& bot, const std::string& occasion) {
    BotHooks hooks;
    hooks.ended = [=, this](const host::Process& process, const Foul* foul) {
        keep_stderr(bot, occasion, process, foul);
    };
    if (transcripts_) {
        const auto file = std::make_shared<LogFile>(transcript_file(bot, occasion), O_TRUNC);
        hooks.sending = [file](const std::string& lines) { file->write(printable_lines(lines, "> ")); };
        hooks.received = [file](std::string_view line) { file->write(printable_lines(line, "< ")); };
        hooks.offended = [file](const host::BotProcess& /*bot*/, const Foul& foul) {
            file->write(fmt::format("! {}: {}\n", reason_name(foul.reason()), foul.what()));
        };
    }
    return hooks;
}

void Logs::keep_stderr(const std::string& bot, const std::string& occasion, const host::Process& process,
                       const Foul* foul) {
    const std::string said = process.stderr_text().text();
    if (said.empty() && foul == nullptr) {
        return;
    }
    const std::lock_guard lock(mutex_);
    std::error_code absent;
    const std::uintmax_t found = fs::file_size(stderr_file(bot), absent);
    const std::size_t size = absent ? 0 : found;
    std::string entry;
    if (size < log_limit) {
        entry = fmt::format("[seabattle: {}]\n{}", occasion, printable_lines(said, ""));
        if (size + entry.size() >= log_limit) {
            entry.resize(log_limit - size);
            entry += "\n[seabattle: the log is full; only the last words before each forfeit follow]\n";
        }
    }
    if (foul != nullptr) {
        if (size + entry.size() >= log_limit) {
            entry += printable_lines(process.stderr_text().ending(last_words), "");
        }
        entry += fmt::format("[seabattle: forfeit in {}, {}: {}]\n", occasion, reason_name(foul->reason()),
                             foul->what());
    }
    if (!entry.empty() && size + entry.size() <= forfeit_log_limit) {
        LogFile(stderr_file(bot), O_APPEND).write(entry);
    }
}

}  // namespace seabattle::tournament
