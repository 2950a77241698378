// Carries a guest's lines over HTTP. Each thing that the guest is sent has the next step's number, and an
// answer names the step that it is for, so a request that is sent twice does no harm.
#pragma once

#include <condition_variable>
#include <mutex>

#include "arena/host/time_shares.hpp"
#include "arena/matches/player.hpp"
#include "arena/site/http.hpp"
#include "arena/support/stop.hpp"

namespace seabattle::site {

/// Safe to share between threads.
class Mailbox : public std::enable_shared_from_this<Mailbox> {
public:
    /// For the thread that plays: posts the text, and waits for the answer. Its turn rests meanwhile. Throws
    /// tools::GuestLeft if none comes within `patience`.
    std::string exchange(std::string text, host::Turn& turn, const StopToken& stop,
                         std::optional<host::Seconds> patience);

    /// Posts the last text, which takes no answer. Or else whoever asks gets that error.
    void close(std::string text);
    void fail(const HttpError& error);

    /// Gives the text of the step after that one, with its number in the header `Step`, or 202 if that takes
    /// long. Step 0 comes before the first, and takes no answer. Throws a 409 for one that is not the latest,
    /// or that has had another answer.
    Later answer(std::int64_t step, std::string line);

    /// The same for the latest text, once it awaits an answer.
    Later latest();

    /// For how long an answer has been awaited.
    host::Seconds idle_time() const;

private:
    Later text_from(std::int64_t step);

    mutable std::mutex mutex_;
    std::condition_variable answered_;
    std::int64_t step_ = 0;
    std::string text_;
    std::optional<std::string> answer_;  ///< Until the thread that plays takes it.
    std::int64_t answered_step_ = 0;
    std::string last_answer_;
    std::optional<host::Instant> waits_since_;
    std::optional<Response> failure_;
};

/// Reads the body of `…/STEP` as the answer to that step. Throws HttpError.
Answer take_answer(const Request& request, std::shared_ptr<Mailbox> mailbox, std::uint64_t most_bytes);

}  // namespace seabattle::site
