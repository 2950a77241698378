#include "arena/site/inbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "arena/support/times.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {
namespace {

using Cause = UploadRefused::Cause;

constexpr std::time_t hour = 3'600;

/// Uploads must not take the last of the disk from the games.
constexpr std::uintmax_t spare_bytes = 100 << 20;

void require_plain_file(const std::string& file, std::uint64_t bytes) {
    constexpr std::size_t most_name_bytes = 200;
    if (file.empty() || file.size() > most_name_bytes || file.starts_with('.') || printable(file) != file ||
        file.find_first_of("/\\") != std::string::npos) {
        throw UploadRefused(
            Cause::bad_file,
            fmt::format("\"{}\" cannot be a file's name here: use one such as bot.zip, of at most "
                        "{} bytes, with no slash, control character or leading dot",
                        printable(file, 60), most_name_bytes));
    }
    if (bytes == 0) {
        throw UploadRefused(Cause::bad_file, file + " is empty");
    }
}

void require_fewer(std::vector<std::time_t> recent, int per_hour, std::string_view what) {
    if (std::ssize(recent) >= per_hour) {
        std::ranges::sort(recent, std::greater());
        const std::time_t wait = recent[per_hour - 1] + hour - std::time(nullptr);
        throw UploadRefused(Cause::too_often,
                            fmt::format("the limit is {} an hour; try again in {}", counted(per_hour, what),
                                        counted((wait + 59) / 60, "minute")),
                            wait);
    }
}

}  // namespace

void require_acceptable(const std::string& file, std::uint64_t bytes, const Terms& terms,
                        std::uintmax_t room) {
    require_plain_file(file, bytes);
    if (bytes > static_cast<std::uint64_t>(terms.max_upload_mb) << 20) {
        throw UploadRefused(
            Cause::too_large,
            fmt::format("{} is larger than the limit of {} MB; leave out what the bot does not need", file,
                        terms.max_upload_mb));
    }
    if (room < bytes + spare_bytes) {
        throw UploadRefused(Cause::no_room, "the server's disk is nearly full; tell the organiser");
    }
}

Inbox::Transfer::Transfer(Inbox& inbox, const std::string& name, const std::string& file, std::uint64_t bytes)
    : inbox_(inbox), upload_{.name = name, .file = file, .bytes = bytes} {
    inbox.require_in_time(name);
    const std::shared_ptr<const Terms> terms = inbox.terms();
    require_acceptable(file, bytes, *terms, free_bytes(inbox.folder_.path()));
    const std::lock_guard lock(inbox.mutex_);
    inbox.require_allowance(name, terms->uploads_per_hour);
    draft_.emplace(inbox.folder_.path(), file);
    ++inbox.transfers_[name];
}

Inbox::Transfer::~Transfer() {
    const std::lock_guard lock(inbox_.mutex_);
    inbox_.transfers_[upload_.name] -= draft_ ? 1 : 0;
}

Upload Inbox::Transfer::finish() {
    inbox_.require_in_time(upload_.name);
    upload_.received = std::time(nullptr);
    std::unique_lock lock(inbox_.mutex_);
    upload_.id = ++inbox_.last_id_;
    lock.unlock();
    inbox_.folder_.keep(*draft_, upload_);
    draft_.reset();
    lock.lock();
    --inbox_.transfers_[upload_.name];
    return inbox_.uploads_[upload_.id] = upload_;
}

Inbox::Inbox(const fs::path& ladder, const store::Submissions& submissions)
    : submissions_(submissions), terms_(ladder), folder_(ladder) {
    read_uploads(ladder, uploads_);
    last_id_ = uploads_.empty() ? 0 : uploads_.rbegin()->first;
}

std::string past_deadline_text(std::time_t deadline) {
    return "uploads closed at the deadline, " + utc_text(deadline);
}

void Inbox::require_in_time(const std::string& name) const {
    const Deadline deadline = deadline_of(name);
    if (!has_passed(deadline)) {
        return;
    }
    note_late(name, *deadline);
    throw UploadRefused(Cause::closed, past_deadline_text(*deadline));
}

void Inbox::note_late(const std::string& name, std::time_t since) const {
    if (const std::shared_ptr<const Terms> now = terms();
        !now->refused_late.contains(name) || now->refused_late.at(name) < since) {
        terms_.change([&](Terms& terms) { terms.refused_late[name] = std::time(nullptr); });
    }
}

void Inbox::count_change(const std::string& name) {
    const int per_hour = terms()->uploads_per_hour;
    const std::lock_guard lock(mutex_);
    std::vector<std::time_t>& recent = changes_[name];
    std::erase_if(recent, [](std::time_t moment) { return moment <= std::time(nullptr) - hour; });
    require_fewer(recent, per_hour, "such change");
    recent.push_back(std::time(nullptr));
}

void Inbox::require_allowance(const std::string& name, int per_hour) const {
    const std::time_t now = std::time(nullptr);
    int waiting = transfers_.contains(name) ? transfers_.at(name) : 0;
    std::vector<std::time_t> recent(waiting, now);
    for (const auto& [id, upload] : uploads_) {
        waiting += upload.name == name && !upload.is_settled() ? 1 : 0;
        if (upload.name == name && upload.received > now - hour) {
            recent.push_back(upload.received);
        }
    }
    require_fewer(recent, per_hour, "upload");
    if (waiting >= most_waiting) {
        throw UploadRefused(Cause::too_often,
                            fmt::format("{} of your uploads are still to be checked; wait for them", waiting),
                            10);
    }
}

void Inbox::for_each(const std::function<void(const Upload&)>& visit) const {
    const std::lock_guard lock(mutex_);
    for (const auto& [number, upload] : std::views::reverse(uploads_)) {
        visit(upload);
    }
}

std::optional<Upload> Inbox::take_next(const TimeUsed& time_used) {
    const std::lock_guard lock(mutex_);
    // One that the server fails on must not hold up its entrant's later ones for ever.
    constexpr int tries_for_a_turn = 20;
    const auto place_in_line = [&](const Upload& upload) {
        return std::pair(
            upload.state == UploadState::checking ? -1 : times_put_back_[upload.id] / tries_for_a_turn,
            upload.id);
    };
    std::map<std::string, Upload*> firsts;
    for (auto& [id, upload] : uploads_) {
        if (!upload.is_settled()) {
            Upload*& first = firsts[upload.name];
            first = first == nullptr || place_in_line(upload) < place_in_line(*first) ? &upload : first;
        }
    }
    Upload* next = nullptr;
    for (const auto& [name, first] : firsts) {
        if (first->state == UploadState::queued && time_used(name) &&
            (next == nullptr ||
             std::pair(time_used(name), first->id) < std::pair(time_used(next->name), next->id))) {
            next = first;
        }
    }
    if (next == nullptr) {
        return std::nullopt;
    }
    next->state = UploadState::checking;
    return *next;
}

void Inbox::settle(const Upload& upload, const std::string& input) {
    folder_.save_verdict(upload, input);
    std::optional<Upload> before;
    {
        const std::lock_guard lock(mutex_);
        for (const auto& [id, other] : uploads_) {
            if (id < upload.id && other.name == upload.name && other.is_settled()) {
                before = other;
            }
        }
        uploads_[upload.id] = upload;
    }
    if (before) {
        folder_.delete_file(*before);
    }
}

void Inbox::put_back(const Upload& upload) {
    const std::lock_guard lock(mutex_);
    if (!uploads_[upload.id].is_settled()) {
        uploads_[upload.id].state = UploadState::queued;
    }
    ++times_put_back_[upload.id];
}

std::optional<std::int64_t> Inbox::accepted_after(const Upload& upload) const {
    const std::lock_guard lock(mutex_);
    const auto found = std::find_if(uploads_.upper_bound(upload.id), uploads_.end(), [&](const auto& later) {
        return later.second.name == upload.name && later.second.state == UploadState::accepted;
    });
    return found == uploads_.end() ? std::nullopt : std::optional(found->first);
}

}  // namespace seabattle::site
