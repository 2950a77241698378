// Why work that is tried again and again is failing.
#pragma once

#include <mutex>
#include <string>
#include <utility>

#include "arena/intake/context.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {

/// Tells of each new cause once. Safe to share between threads.
class LastError {
public:
    /// `heading` says what cannot be done.
    LastError(intake::Listener& listener, std::string heading)
        : listener_(listener), heading_(std::move(heading)) {}

    /// False if `work` failed. Interrupted passes through.
    template <typename Work>
    bool attempt(const Work& work) {
        try {
            work();
        } catch (const Interrupted&) {
            throw;
        } catch (const std::exception& error) {
            tell(error);
            return false;
        }
        const std::lock_guard lock(mutex_);
        text_.clear();
        return true;
    }

    void tell(const std::exception& error) {
        const std::string text = heading_ + ": " + printable(error.what());
        const std::lock_guard lock(mutex_);
        if (std::exchange(text_, text) != text) {
            listener_.note("warning: " + text);
        }
    }

    /// Empty if the last attempt went well.
    std::string text() const {
        const std::lock_guard lock(mutex_);
        return text_;
    }

private:
    intake::Listener& listener_;
    std::string heading_;
    mutable std::mutex mutex_;
    std::string text_;
};

}  // namespace seabattle::contest
