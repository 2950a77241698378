// Takes in what a ladder's entrants upload, within the limits, and lines it up to be checked.
#pragma once

#include <map>
#include <mutex>

#include "arena/site/uploads.hpp"
#include "protocol/error.hpp"

namespace seabattle::site {

struct UploadLimits {
    std::optional<std::time_t> deadline;
    int megabytes = 32;
    int per_hour = 30;  ///< For each entrant, as is the next.
    int waiting = 10;   ///< On their way in, queued or being checked.
};

class UploadRefused : public InputError {
public:
    enum class Cause { bad_file, closed, too_large, too_often, unavailable, no_room };

    UploadRefused(Cause why, const std::string& message, std::time_t seconds_to_wait = 0)
        : InputError(message), cause(why), wait(seconds_to_wait) {}

    Cause cause;
    std::time_t wait;
};

/// Safe to share between threads.
class Inbox {
public:
    /// One upload on its way in. It counts against its entrant's limits for as long as it lives.
    class Transfer {
    public:
        /// Throws UploadRefused before anything is stored.
        Transfer(Inbox& inbox, const std::string& name, const std::string& file, std::uint64_t bytes);
        ~Transfer();
        Transfer(const Transfer&) = delete;
        Transfer& operator=(const Transfer&) = delete;

        void add(std::string_view bytes) const { draft_->add(bytes); }

        /// From then on nothing loses it. Throws UploadRefused if the deadline has passed meanwhile.
        Upload finish();

    private:
        Inbox& inbox_;
        Upload upload_;
        std::optional<UploadDraft> draft_;
    };

    /// What was not yet checked when it was last open is queued again.
    Inbox(const fs::path& ladder, UploadLimits limits);

    const UploadLimits& limits() const { return limits_; }
    fs::path file_of(const Upload& upload) const { return folder_.file_of(upload); }

    /// Throws UploadRefused once the deadline has passed.
    void require_open() const;

    std::optional<Upload> find(std::int64_t id) const;

    /// Of one entrant or of all, the latest first.
    std::vector<Upload> latest(const std::optional<std::string>& name, std::size_t most) const;

    /// Marks one as being checked. Entrants take turns, and each one's uploads are checked in order, unless
    /// one has been put back many times.
    std::optional<Upload> take_next();

    /// Stores the verdict. Of an entrant's files only the last to be checked is kept.
    void settle(const Upload& upload);

    void put_back(const Upload& upload);
    /// The id of a later upload of that entrant's which was accepted.
    std::optional<std::int64_t> accepted_after(const Upload& upload) const;

private:
    void require_allowance(const std::string& name) const;

    UploadLimits limits_;
    UploadFolder folder_;
    mutable std::mutex mutex_;
    std::map<std::int64_t, Upload> uploads_;
    std::int64_t last_id_ = 0;
    std::map<std::string, int> transfers_;
    std::map<std::string, std::int64_t> last_turns_;
    std::int64_t turns_ = 0;
    std::map<std::int64_t, int> times_put_back_;
};

}  // namespace seabattle::site
