#include "arena/site/practice/mailbox.hpp"

#include "arena/tools/guest/guest.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {
namespace {

class AnswerReader : public BodyReader {
public:
    AnswerReader(std::shared_ptr<Mailbox> mailbox, std::int64_t step)
        : mailbox_(std::move(mailbox)), step_(step) {}

    void add(std::string_view bytes) override { line_ += bytes; }
    Answer finish() override { return mailbox_->answer(step_, std::move(line_)); }

private:
    std::shared_ptr<Mailbox> mailbox_;
    std::int64_t step_;
    std::string line_;
};

}  // namespace

std::string Mailbox::exchange(std::string text, host::Turn& turn, const StopToken& stop,
                              std::optional<host::Seconds> patience) {
    turn.rest();
    std::unique_lock lock(mutex_);
    ++step_;
    text_ = std::move(text);
    waits_since_ = std::chrono::steady_clock::now();
    // In naps, as a stop may come from a signal handler, which can wake nobody.
    while (!answered_.wait_for(lock, std::chrono::milliseconds(100), [&] { return answer_.has_value(); })) {
        stop.throw_if_stopped();
        if (patience && std::chrono::steady_clock::now() - *waits_since_ > *patience) {
            throw tools::GuestLeft();
        }
    }
    return *std::exchange(answer_, std::nullopt);
}

void Mailbox::close(std::string text) {
    const std::lock_guard lock(mutex_);
    ++step_;
    text_ = std::move(text);
}

void Mailbox::fail(const HttpError& error) {
    const std::lock_guard lock(mutex_);
    failure_ = error.response();
}

Later Mailbox::answer(std::int64_t step, std::string line) {
    const std::lock_guard lock(mutex_);
    const bool is_rival = step > 0 && step == answered_step_ && line != last_answer_;
    if (is_rival || (step != step_ && step != step_ - 1)) {
        throw HttpError(409, "the game has gone on without this answer, perhaps in another window");
    }
    if (step == step_ && waits_since_) {
        waits_since_.reset();
        answered_step_ = step;
        answer_ = last_answer_ = std::move(line);
        answered_.notify_one();
    }
    return text_from(step + 1);
}

Later Mailbox::latest() {
    const std::lock_guard lock(mutex_);
    return text_from(waits_since_ ? step_ : step_ + 1);
}

Later Mailbox::text_from(std::int64_t step) {
    return {[self = shared_from_this(), step]() -> std::optional<Response> {
        const std::lock_guard lock(self->mutex_);
        if (self->failure_ || self->step_ < step) {
            return self->failure_;
        }
        Response response(200, "application/json", self->text_);
        response.headers["Step"] = std::to_string(self->step_);
        return response;
    }};
}

host::Seconds Mailbox::idle_time() const {
    const std::lock_guard lock(mutex_);
    return waits_since_ ? std::chrono::steady_clock::now() - *waits_since_ : host::Seconds();
}

Answer take_answer(const Request& request, std::shared_ptr<Mailbox> mailbox, std::uint64_t most_bytes) {
    const std::optional<std::int64_t> step = parse_number<std::int64_t>(request.path.back());
    if (step < 0) {
        throw HttpError(400, "the address must end in the number of the step that is answered");
    }
    if (!request.body_bytes) {
        throw HttpError(411, "an answer needs a Content-Length");
    }
    if (*request.body_bytes > most_bytes) {
        throw HttpError(413, "an answer may have " + counted(static_cast<std::int64_t>(most_bytes), "byte"));
    }
    return std::make_shared<AnswerReader>(std::move(mailbox), *step);
}

}  // namespace seabattle::site
