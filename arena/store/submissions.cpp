#include "arena/store/submissions.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <set>

#include "arena/store/bot_folder.hpp"
#include "arena/store/database.hpp"
#include "arena/store/folder_lock.hpp"
#include "arena/support/hash.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {
namespace {

constexpr int index_format = 1;

std::string utc_now() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&now, &parts))};
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::error_code absent;
    return {fs::directory_iterator(folder, absent), fs::directory_iterator()};
}

Submission read_entry(const Json& entry, const std::string& source) {
    Submission bot{entry.at("name").get<std::string>(), entry.at("version").get<int>(),
                   entry.at("hash").get<std::string>(), entry.at("submitted").get<std::string>(),
                   manifest_from(Fields(entry, source))};
    // The hash becomes a path, which is run and may be deleted.
    if (bot.hash.size() != 64 || bot.hash.find_first_not_of("0123456789abcdef") != std::string::npos ||
        bot.manifest.run.empty()) {
        throw InputError(
            fmt::format("{} is damaged: {} has no proper hash or command", source, printable(bot.name, 64)));
    }
    return bot;
}

bool is_unfinished(const fs::path& tournament) {
    return Database::exists(tournament) && !Database::open_to_read(tournament).plan().complete;
}

}  // namespace

fs::path Submissions::usual_home() {
    // The XDG specification says to ignore a relative path.
    for (const auto& [variable, below] : {std::pair("SEABATTLE_HOME", "."),
                                          {"XDG_DATA_HOME", "seabattle"},
                                          {"HOME", ".local/share/seabattle"}}) {
        if (const char* value = std::getenv(variable);
            value != nullptr && *value != 0 &&
            (*value == '/' || variable != std::string_view("XDG_DATA_HOME"))) {
            return normal_path(fs::path(value) / below);
        }
    }
    return normal_path(".seabattle");
}

std::shared_ptr<const Submissions::Index> Submissions::read_index() const {
    constexpr std::size_t most_bytes = 256 << 20;
    const fs::path file = home_ / "bots.json";
    const std::optional<std::string> stamp = file_stamp(file);
    // Another user's store is not an empty one.
    if (!stamp && (errno != EACCES || !file_stamp(home_))) {
        return std::make_shared<Index>();
    }
    const std::lock_guard lock(mutex_);
    if (stamp == index_stamp_) {
        return index_;
    }
    const std::string source = printable(file.string());
    const Json json = parse_stored_json(read_file(file, most_bytes), source);
    Fields::check_format(json, source, index_format);
    Index index;
    try {
        json.at("last_version").get_to(index.last_version);
        for (const Json& entry : json.at("versions")) {
            index.versions.push_back(read_entry(entry, source));
        }
    } catch (const Json::exception& error) {
        throw InputError(fmt::format("{} is damaged: {}", source, printable(error.what(), 120)));
    }
    std::ranges::sort(index.versions, {},
                      [](const Submission& bot) { return std::tie(bot.name, bot.version); });
    index_stamp_ = stamp.value_or("");
    return index_ = std::make_shared<Index>(std::move(index));
}

void Submissions::secure() const {
    make_writable_folder(home_);
    const std::set<fs::path> own{"bots.json", "files", "uses", "staging", ".lock"};
    // $SEABATTLE_HOME may be a folder that has other uses too.
    if (std::ranges::all_of(entries_of(home_),
                            [&](const fs::path& entry) { return own.contains(entry.filename()); })) {
        make_private(home_);
    }
    for (const fs::path& entry : own) {
        make_private(home_ / entry);
    }
}

void Submissions::write_index(const Index& index) const {
    Json versions = Json::array();
    for (const Submission& bot : index.versions) {
        versions.push_back(
            {{"name", bot.name}, {"version", bot.version}, {"hash", bot.hash}, {"submitted", bot.submitted}});
        versions.back().update(manifest_json(bot.manifest));
    }
    write_file(
        home_ / "bots.json",
        json_text({{"format", index_format}, {"last_version", index.last_version}, {"versions", versions}},
                  1) +
            "\n",
        Readers::owner);
    const std::lock_guard lock(mutex_);
    index_stamp_.clear();
}

std::vector<Submission> Submissions::all() const {
    return read_index()->versions;
}

std::vector<Submission> Submissions::versions_of(const std::string& name) const {
    const std::shared_ptr<const Index> index = read_index();
    const auto found = std::ranges::equal_range(index->versions, name, {}, &Submission::name);
    return {found.begin(), found.end()};
}

std::vector<Submission> Submissions::latest() const {
    std::vector<Submission> latest;
    for (Submission& bot : all()) {
        if (!latest.empty() && latest.back().name == bot.name) {
            latest.pop_back();
        }
        latest.push_back(std::move(bot));
    }
    return latest;
}

fs::path Submissions::staging_area() const {
    secure();
    make_writable_folder(home_ / "staging");
    return home_ / "staging";
}

std::string Submissions::move_in(const fs::path& staged) const {
    std::string hash = hash_folder(staged);
    if (!fs::exists(folder(hash))) {
        fs::create_directories(home_ / "files");
        secure();
        // The files must be on the disk before the index names them.
        syncfs(Descriptor(open(staged.c_str(), O_RDONLY | O_CLOEXEC)).get());
        fs::rename(staged, folder(hash));
    }
    return hash;
}

std::string Submissions::keep_files(const fs::path& staged) const {
    const Descriptor lock = wait_for_folder(home_);
    return move_in(staged);
}

Submission Submissions::add(const std::string& name, const fs::path& staged, const Manifest& manifest) const {
    const Descriptor lock = wait_for_folder(home_);
    Index index = *read_index();
    index.versions.push_back({name, ++index.last_version[name], move_in(staged), utc_now(), manifest});
    write_index(index);
    return index.versions.back();
}

void Submissions::note_use(const std::string& hash, const fs::path& tournament) const {
    // A store that this user may only read cannot have its bots removed by them either.
    if (access(home_.c_str(), W_OK) == 0) {
        const std::string path = normal_path(tournament);
        const fs::path note = home_ / "uses" / hash / hash_text(path);
        fs::create_directories(note.parent_path());
        secure();
        // Not write_file: a sync for each of a thousand bots would be the slow part of a start.
        if (!Descriptor(open(note.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600)).write_all(path)) {
            throw_errno("cannot write " + printable(note.string()));
        }
    }
}

void Submissions::delete_files(const std::string& hash) const {
    // Moved aside first, so that a kill cannot leave half a bot under a whole bot's hash.
    const ScratchFolder bin(staging_area());
    std::error_code absent;
    fs::rename(folder(hash), bin.path() / "files", absent);
    fs::remove_all(home_ / "uses" / hash);
}

Submissions::Removal Submissions::remove(const std::string& name, std::optional<int> version) const {
    const Descriptor lock = wait_for_folder(home_);
    secure();
    Index index = *read_index();
    const auto leaving =
        std::stable_partition(index.versions.begin(), index.versions.end(), [&](const Submission& bot) {
            return bot.name != name || bot.version != version.value_or(bot.version);
        });
    const std::vector<Submission> removed(leaving, index.versions.end());
    index.versions.erase(leaving, index.versions.end());
    write_index(index);
    Removal removal{static_cast<int>(removed.size())};
    for (const Submission& bot : removed) {
        if (fs::exists(home_ / "uses" / bot.hash)) {
            ++removal.kept_for_tournaments;
        } else if (std::ranges::count(index.versions, bot.hash, &Submission::hash) == 0) {
            delete_files(bot.hash);
        }
    }
    return removal;
}

int Submissions::prune() const {
    if (!fs::exists(home_)) {
        return 0;
    }
    const Descriptor lock = wait_for_folder(home_);
    const Index index = *read_index();
    int deleted = 0;
    for (const fs::path& files : entries_of(home_ / "files")) {
        const std::string hash = files.filename();
        const bool needed = std::ranges::count(index.versions, hash, &Submission::hash) > 0 ||
                            std::ranges::any_of(entries_of(home_ / "uses" / hash), [](const fs::path& use) {
                                return is_unfinished(read_file(use));
                            });
        if (!needed) {
            delete_files(hash);
            ++deleted;
        }
    }
    return deleted;
}

}  // namespace seabattle::store
