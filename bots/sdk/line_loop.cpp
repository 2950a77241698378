#include "bots/sdk/line_loop.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "protocol/messages.hpp"

namespace seabattle::sdk {
namespace {

void write_all(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno != EINTR) {
            throw std::system_error(errno, std::generic_category(), "cannot write a reply");
        }
    }
}

/// 0 at the end of input.
std::size_t read_some(char* into, std::size_t room) {
    while (true) {
        if (const ssize_t got = ::read(STDIN_FILENO, into, room); got >= 0) {
            return got;
        }
        if (errno != EINTR) {
            throw std::system_error(errno, std::generic_category(), "cannot read a message");
        }
    }
}

void serve_lines(Conversation& conversation) {
    std::string buffer(4096, '\0');
    std::size_t filled = 0;
    while (const std::size_t got = read_some(buffer.data() + filled, buffer.size() - filled)) {
        std::string_view unread(buffer.data(), filled + got);
        for (std::size_t end = unread.find('\n'); end != std::string_view::npos; end = unread.find('\n')) {
            write_all(conversation.answer(unread.substr(0, end)));
            unread.remove_prefix(end + 1);
        }
        std::char_traits<char>::move(buffer.data(), unread.data(), unread.size());
        filled = unread.size();
        if (filled == buffer.size()) {
            buffer.resize(2 * filled);
        }
    }
    write_all(conversation.answer({buffer.data(), filled}));
}

}  // namespace

std::string Unsupported::reply() const {
    std::string text = "{\"unsupported\":";
    append_quoted(text, what());
    return text + '}';
}

std::string_view Conversation::answer(std::string_view line) {
    reply_.clear();
    if (line.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return reply_;
    }
    const Value message = parser_.parse(line);
    try {
        responder_->respond(message["type"].text(), message, reply_);
    } catch (const Unsupported& why) {
        reply_ = why.reply();
    }
    if (!reply_.empty()) {
        reply_ += '\n';
    }
    return reply_;
}

std::string_view Conversation::answer_last(std::string_view lines) {
    reply_.clear();
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        answer(line);
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    }
    return reply_;
}

int serve(Responder& responder) {
    try {
        Conversation conversation(responder);
        serve_lines(conversation);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "the bot stops: %s\n", error.what());
        return 1;
    }
}

}  // namespace seabattle::sdk
