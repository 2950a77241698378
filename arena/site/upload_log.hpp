// The uploads of a ladder, as those who only look at them need them.
#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <ranges>

#include "arena/model/plan.hpp"
#include "arena/site/uploads.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::site {

/// Safe to share between threads.
class UploadLog {
public:
    virtual ~UploadLog() = default;

    /// The latest first. `visit` must be quick.
    virtual void for_each(const std::function<void(const Upload&)>& visit) const = 0;

    /// How many may yet become versions on that ladder. Those of a withdrawn entrant wait for their return.
    int unchecked(const store::Submissions& submissions, const model::Plan& plan) const {
        int count = 0;
        for_each([&](const Upload& upload) {
            count += upload.is_settled() || plan.keeps_out(submissions.spelling_of(upload.name)) ? 0 : 1;
        });
        return count;
    }

    /// None is taken once the ladder has closed, so a version that an upload has made came in time.
    bool has_made(const store::Submissions& submissions, const store::Submission& bot) const {
        bool is_found = false;
        for_each([&](const Upload& upload) {
            is_found = is_found ||
                       (upload.version == bot.version && submissions.spelling_of(upload.name) == bot.name);
        });
        return is_found;
    }
};

/// Follows the disk, where another process takes the uploads, or none does. It writes nothing.
class StoredUploads final : public UploadLog {
public:
    explicit StoredUploads(fs::path ladder) : ladder_(std::move(ladder)) {}

    void for_each(const std::function<void(const Upload&)>& visit) const override {
        const std::lock_guard lock(mutex_);
        if (const auto now = std::chrono::steady_clock::now(); now >= next_reading_) {
            read_uploads(ladder_, uploads_);
            next_reading_ = now + std::chrono::milliseconds(500);
        }
        for (const auto& [number, upload] : std::views::reverse(uploads_)) {
            visit(upload);
        }
    }

private:
    fs::path ladder_;
    mutable std::mutex mutex_;
    mutable std::map<std::int64_t, Upload> uploads_;
    mutable std::chrono::steady_clock::time_point next_reading_;
};

}  // namespace seabattle::site
