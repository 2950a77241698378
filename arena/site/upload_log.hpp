// The uploads of a ladder, as those who only look at them need them.
#pragma once

#include <chrono>
#include <functional>
#include <mutex>

#include "arena/site/uploads.hpp"

namespace seabattle::site {

/// Safe to share between threads.
class UploadLog {
public:
    virtual ~UploadLog() = default;

    /// The latest first. `visit` must be quick.
    virtual void for_each(const std::function<void(const Upload&)>& visit) const = 0;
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
        for (auto entry = uploads_.rbegin(); entry != uploads_.rend(); ++entry) {
            visit(entry->second);
        }
    }

private:
    fs::path ladder_;
    mutable std::mutex mutex_;
    mutable std::map<std::int64_t, Upload> uploads_;
    mutable std::chrono::steady_clock::time_point next_reading_;
};

}  // namespace seabattle::site
