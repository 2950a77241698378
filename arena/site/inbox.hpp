// Takes in what a ladder's entrants upload, within the limits, and lines it up to be checked.
#pragma once

#include <map>
#include <mutex>

#include "arena/site/terms.hpp"
#include "arena/site/upload_log.hpp"
#include "protocol/error.hpp"

namespace seabattle::site {

class UploadRefused : public InputError {
public:
    enum class Cause { bad_file, closed, too_large, too_often, unavailable, no_room };

    UploadRefused(Cause why, const std::string& message, std::time_t seconds_to_wait = 0)
        : InputError(message), cause(why), wait(seconds_to_wait) {}

    Cause cause;
    std::time_t wait;
};

/// Throws UploadRefused for a file's name or size. `room` is what the disk has free for it.
void require_acceptable(const std::string& file, std::uint64_t bytes, const Terms& terms,
                        std::uintmax_t room);

/// Why nothing is taken once that deadline has passed.
std::string past_deadline_text(std::time_t deadline);

/// Safe to share between threads.
class Inbox final : public UploadLog {
public:
    /// Of one entrant's uploads that are on their way in, queued or being checked.
    static constexpr int most_waiting = 10;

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

    /// What was not yet checked when it was last open is queued again. The store must outlive it.
    Inbox(const fs::path& ladder, const store::Submissions& submissions);

    std::shared_ptr<const Terms> terms() const { return terms_.read(); }
    Deadline deadline_of(const std::string& name) const {
        return terms()->deadline_of(submissions_.names_of(name));
    }
    fs::path file_of(const Upload& upload) const { return folder_.file_of(upload); }

    /// For an upload that is offered now. Notes it and throws UploadRefused once their deadline has passed.
    void require_in_time(const std::string& name) const;

    /// Notes their first refusal since that moment.
    void note_late(const std::string& name, std::time_t since) const;

    /// For what an entrant changes without an upload, as often as they may upload. Throws UploadRefused.
    void count_change(const std::string& name);

    void for_each(const std::function<void(const Upload&)>& visit) const override;

    /// Marks one as being checked: that of the entrant who has had the least of the machine's time. Each
    /// one's uploads are checked in order, unless one has been put back many times. One for whom
    /// `time_used` gives nothing must wait.
    using TimeUsed = std::function<std::optional<double>(const std::string& name)>;
    std::optional<Upload> take_next(const TimeUsed& time_used);

    /// Stores the verdict. Of an entrant's files only the last to be checked is kept.
    void settle(const Upload& upload, const std::string& input = "");

    void put_back(const Upload& upload);
    /// The id of a later upload of that entrant's which was accepted.
    std::optional<std::int64_t> accepted_after(const Upload& upload) const;

private:
    void require_allowance(const std::string& name, int per_hour) const;

    const store::Submissions& submissions_;
    TermsFile terms_;
    UploadFolder folder_;
    mutable std::mutex mutex_;
    std::map<std::int64_t, Upload> uploads_;
    std::int64_t last_id_ = 0;
    std::map<std::string, int> transfers_;
    std::map<std::string, std::vector<std::time_t>> changes_;
    std::map<std::int64_t, int> times_put_back_;
};

}  // namespace seabattle::site
