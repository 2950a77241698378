// A bare HTTP client for a port on loopback. It can send anything, and in any number of pieces.
#pragma once

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include "arena/support/descriptor.hpp"
#include "tests/end_to_end/arena.hpp"

namespace seabattle::test {

struct Reply {
    int status = 0;  ///< 0 if the server closed the connection without one.
    std::string head;
    std::string body;

    Json json() const { return Json::parse(body); }

    std::string header(const std::string& name) const {
        const std::size_t at = head.find("\r\n" + name + ": ");
        const std::size_t from = at + name.size() + 4;
        return at == std::string::npos ? "" : head.substr(from, head.find('\r', from) - from);
    }
};

class Client {
public:
    explicit Client(int port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
        if (socket_.get() < 0 ||
            connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof(address)) != 0) {
            throw_errno("cannot connect");
        }
    }

    /// False once the server has closed the connection.
    bool send(std::string_view bytes) const {
        return ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
    }

    /// Up to `end`, or until the server closes the connection. Throws after a minute of silence.
    std::string receive(const std::string& end = "") const {
        std::string text;
        std::string piece(end.empty() ? 1 << 16 : 1, '\0');
        while (end.empty() || !text.ends_with(end)) {
            if (pollfd wait{socket_.get(), POLLIN, 0}; poll(&wait, 1, 60'000) == 0) {
                throw std::runtime_error("the server is silent");
            }
            const ssize_t count = read(socket_.get(), piece.data(), piece.size());
            if (count <= 0) {
                break;
            }
            text.append(piece, 0, count);
        }
        return text;
    }

    /// The last on this connection.
    Reply reply() const {
        const std::string text = receive();
        const std::size_t end = text.find("\r\n\r\n");
        return end == std::string::npos
                   ? Reply()
                   : Reply{std::stoi(text.substr(9)), text.substr(0, end + 2), text.substr(end + 4)};
    }

private:
    Descriptor socket_;
};

/// `start` is such as `GET /`.
inline std::string head_of(const std::string& start, const Words& headers,
                           const std::string& host = "localhost") {
    std::string head = start + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n";
    for (const std::string& header : headers) {
        head += header + "\r\n";
    }
    return head + "\r\n";
}

inline Reply ask(int port, const std::string& request) {
    const Client client(port);
    client.send(request);
    return client.reply();
}

}  // namespace seabattle::test
