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
#include "arena/support/times.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {
namespace {

constexpr int refusals_kept_for_a_name = 20;

void supersede_refusals(BotIndex& index, const std::string& name) {
    for (Refusal& refusal : index.refusals) {
        refusal.is_last = refusal.is_last && refusal.name != name;
    }
}

/// Asks the tournaments that have used a bot's files about them, and reads each one once.
class Uses {
public:
    explicit Uses(fs::path folder) : folder_(std::move(folder)) {}

    bool any(const std::string& hash,
             const std::function<bool(const model::Plan&, const model::Entrant&)>& needs) {
        return std::ranges::any_of(entries_of(folder_ / hash), [&](const fs::path& use) {
            const model::Plan& plan = plan_in(read_file(use));
            return std::ranges::any_of(
                plan.bots, [&](const model::Entrant& bot) { return bot.hash == hash && needs(plan, bot); });
        });
    }

private:
    const model::Plan& plan_in(const fs::path& tournament) {
        const auto [plan, is_new] = plans_.try_emplace(tournament);
        if (is_new && Database::exists(tournament)) {
            plan->second = Database::open_to_read(tournament).plan();
        }
        return plan->second;
    }

    fs::path folder_;
    std::map<fs::path, model::Plan> plans_;
};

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

std::shared_ptr<const BotIndex> Submissions::index() const {
    const fs::path file = home_ / "bots.json";
    const std::optional<std::string> stamp = file_stamp(file);
    // Another user's store is not an empty one.
    if (!stamp && (errno != EACCES || !file_stamp(home_))) {
        return std::make_shared<BotIndex>();
    }
    const std::lock_guard lock(mutex_);
    if (stamp == index_stamp_) {
        return index_;
    }
    index_ = std::make_shared<BotIndex>(read_bot_index(file));
    index_stamp_ = stamp.value_or("");
    return index_;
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

void Submissions::write_index(BotIndex index) const {
    if (index.roster.is_from_site) {
        index.complete_roster();
        index.roster.give_nicknames();
    }
    write_file(home_ / "bots.json", bot_index_text(index), Readers::owner);
    sync_to_disk(home_);
    const std::lock_guard lock(mutex_);
    index_stamp_.clear();
}

std::vector<Submission> Submissions::all() const {
    return index()->versions;
}

std::string Submissions::spelling_of(const std::string& name) const {
    const std::shared_ptr<const BotIndex> index = this->index();
    std::string spelling = name;
    // A store of format 1 may hold two bots under two spellings of one name.
    if (!index->last_version.contains(name)) {
        spelling = composed(name);
        const auto found = std::ranges::find(index->last_version, spelling,
                                             [](const auto& entry) { return composed(entry.first); });
        spelling = found == index->last_version.end() ? spelling : found->first;
    }
    const RosterEntry* entry = index->roster.find(spelling);
    return entry == nullptr ? spelling : entry->name;
}

std::vector<std::string> Submissions::names_of(const std::string& name) const {
    const std::shared_ptr<const BotIndex> index = this->index();
    const RosterEntry* entry = index->roster.find(name);
    std::vector<std::string> names = entry == nullptr ? std::vector<std::string>() : entry->former_names;
    names.insert(names.begin(), entry == nullptr ? name : entry->name);
    return names;
}

void Submissions::change(const std::function<void(BotIndex&)>& edit) const {
    secure();
    const Descriptor lock = wait_for_folder(home_);
    BotIndex index = *this->index();
    edit(index);
    write_index(std::move(index));
}

std::vector<Submission> Submissions::versions_of(const std::string& name) const {
    const std::shared_ptr<const BotIndex> index = this->index();
    const auto found = std::ranges::equal_range(index->versions, spelling_of(name), {}, &Submission::name);
    return {found.begin(), found.end()};
}

std::vector<Submission> Submissions::current() const {
    const std::shared_ptr<const BotIndex> index = this->index();
    std::vector<Submission> current;
    for (auto from = index->versions.begin(); from != index->versions.end();) {
        const auto versions = std::ranges::equal_range(index->versions, from->name, {}, &Submission::name);
        current.push_back(current_among(versions));
        from = versions.end();
    }
    // They enter in this order, which shows in the ids of their games, and must not give away the alphabet's.
    if (index->roster.is_from_site) {
        std::ranges::stable_sort(current, {}, &Submission::hash);
    }
    return current;
}

std::uintmax_t Submissions::bytes_of(const std::string& name) const {
    std::set<std::string> hashes;
    std::uintmax_t bytes = 0;
    for (const Submission& bot : versions_of(name)) {
        std::unique_lock lock(mutex_);
        if (!bytes_.contains(bot.hash)) {
            lock.unlock();
            const std::uintmax_t measured = bytes_on_disk(folder(bot.hash));
            lock.lock();
            bytes_[bot.hash] = measured;
        }
        bytes += hashes.insert(bot.hash).second ? bytes_[bot.hash] : 0;
    }
    return bytes;
}

fs::path Submissions::staging_area() const {
    secure();
    make_writable_folder(home_ / "staging");
    return home_ / "staging";
}

void Submissions::move_in(const fs::path& staged, const std::string& hash) const {
    if (!fs::exists(folder(hash))) {
        fs::create_directories(home_ / "files");
        secure();
        // The files must be on the disk before the index names them.
        if (syncfs(Descriptor(open(staged.c_str(), O_RDONLY | O_CLOEXEC)).get()) != 0) {
            throw_errno("cannot write to the store " + printable(home_.string()));
        }
        fs::rename(staged, folder(hash));
        sync_to_disk(home_ / "files");
    }
}

void Submissions::keep_files(const fs::path& staged, const std::string& hash) const {
    const Descriptor lock = wait_for_folder(home_);
    move_in(staged, hash);
}

Submissions::Addition Submissions::add(Submission bot, const fs::path& staged) const {
    bot.hash = hash_folder(staged);
    const Descriptor lock = wait_for_folder(home_);
    BotIndex index = *this->index();
    bot.name = spelling_of(bot.name);  // It may have been renamed during its check.
    supersede_refusals(index, bot.name);
    const std::span<Submission> versions = index.versions_of(bot.name);
    // A build need not give the same bytes twice, and format 1 kept no hash of the source.
    const auto same = std::ranges::find_if(versions, [&](const Submission& old) {
        return (old.is_chosen || &old == &versions.back()) &&
               ((old.hash == bot.hash && old.manifest == bot.manifest) ||
                (old.source_hash == bot.source_hash && fs::exists(folder(old.hash))));
    });
    const bool unchanged = same != versions.end();
    mark_chosen(versions, unchanged ? same->version : 0);
    if (unchanged) {
        if (same->note.find(bot.note) == std::string::npos) {
            same->note += (same->note.empty() ? "" : "; ") + bot.note;
        }
        bot = *same;
    } else {
        bot.version = ++index.last_version[bot.name];
        bot.submitted = utc_text(std::time(nullptr));
        index.versions.push_back(bot);
    }
    move_in(staged, bot.hash);
    write_index(index);
    return {bot, unchanged};
}

void Submissions::choose(const std::string& name, int version) const {
    change([&](BotIndex& index) {
        if (std::ranges::count(index.versions_of(name), version, &Submission::version) == 0) {
            throw InputError(fmt::format("{} has no version {}", printable(name), version));
        }
        mark_chosen(index.versions_of(name), version);
    });
}

Refusal Submissions::note_refusal(Attempt attempt, const std::vector<std::string>& problems) const {
    secure();
    const Descriptor lock = wait_for_folder(home_);
    BotIndex index = *this->index();
    attempt.name = spelling_of(attempt.name);
    const std::span<Submission> versions = index.versions_of(attempt.name);
    Refusal refusal{attempt, problems,
                    versions.empty() ? std::nullopt : std::optional(current_among(versions).version)};
    refusal.submitted = utc_text(std::time(nullptr));
    // A class is often submitted again whole.
    std::erase_if(index.refusals, [&](const Refusal& old) {
        return old.is_last && old.name == refusal.name && old.problems == problems &&
               old.note == refusal.note;
    });
    supersede_refusals(index, refusal.name);
    if (std::ranges::count(index.refusals, refusal.name, &Refusal::name) >= refusals_kept_for_a_name) {
        index.refusals.erase(std::ranges::find(index.refusals, refusal.name, &Refusal::name));
    }
    index.refusals.push_back(refusal);
    write_index(index);
    return refusal;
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
    BotIndex index = *this->index();
    const auto leaving =
        std::stable_partition(index.versions.begin(), index.versions.end(), [&](const Submission& bot) {
            return bot.name != name || bot.version != version.value_or(bot.version);
        });
    const std::vector<Submission> removed(leaving, index.versions.end());
    index.versions.erase(leaving, index.versions.end());
    std::erase_if(index.refusals, [&](const Refusal& refusal) { return !version && refusal.name == name; });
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

int Submissions::remove_retired(const std::optional<std::string>& name) const {
    if (!fs::exists(home_)) {
        return 0;
    }
    const Descriptor lock = wait_for_folder(home_);
    BotIndex index = *this->index();
    const std::vector<Submission> playing = current();
    Uses uses(home_ / "uses");
    const auto removed = std::erase_if(index.versions, [&](const Submission& bot) {
        return bot.name == name.value_or(bot.name) &&
               std::ranges::find(playing, bot.name, &Submission::name)->version != bot.version &&
               !uses.any(bot.hash, [&](const model::Plan& /*plan*/, const model::Entrant& entrant) {
                   return !entrant.retired &&
                          (entrant.bare_name() == bot.name ||
                           std::ranges::count(bot.former_labels, entrant.name_with_version()) > 0);
               });
    });
    if (removed > 0) {
        write_index(index);
    }
    return static_cast<int>(removed);
}

int Submissions::prune() const {
    if (!fs::exists(home_)) {
        return 0;
    }
    const Descriptor lock = wait_for_folder(home_);
    const BotIndex index = *this->index();
    Uses uses(home_ / "uses");
    const auto may_play = [](const model::Plan& plan, const model::Entrant& bot) {
        return !plan.complete && !bot.retired && !(plan.open_entry && bot.absent);
    };
    int deleted = 0;
    for (const fs::path& files : entries_of(home_ / "files")) {
        const std::string hash = files.filename();
        if (std::ranges::count(index.versions, hash, &Submission::hash) == 0 && !uses.any(hash, may_play)) {
            delete_files(hash);
            ++deleted;
        }
    }
    return deleted;
}

}  // namespace seabattle::store
