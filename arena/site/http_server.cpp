#include "arena/site/http_server.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::awaitable;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;

constexpr std::size_t piece_bytes = 64 << 10;

auto into(error_code& error) {
    return asio::redirect_error(asio::use_awaitable, error);
}

/// An IPv4 client of an IPv6 socket has its address wrapped.
asio::ip::address unwrapped(const asio::ip::address& address) {
    return address.is_v6() && address.to_v6().is_v4_mapped()
               ? asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6())
               : address;
}

/// What the connections share.
struct Common {
    const Handler& handler;
    const std::function<void(const std::exception&)>& complain;
    HttpLimits limits;
    Throttle throttle{limits.clients};
    asio::thread_pool for_pages{8};
    asio::thread_pool for_bodies{4};  ///< Apart, as they wait for the disk.
};

/// One client's requests, in turn.
class Connection {
public:
    Connection(Common& common, tcp::socket socket, std::string client)
        : common_(common), limits_(common.limits), stream_(std::move(socket)), client_(std::move(client)) {}

    awaitable<void> converse() {
        for (bool goes_on = true; goes_on;) {
            goes_on = co_await exchange();
        }
    }

    void close() { stream_.close(); }

private:
    /// False if there can be no further request.
    awaitable<bool> exchange() {
        parser_.emplace();
        parser_->header_limit(limits_.header_bytes);
        parser_->body_limit(UINT64_MAX);  // The handler's to judge, by the header.
        stream_.expires_after(limits_.patience);
        error_code error;
        co_await http::async_read_header(stream_, buffer_, *parser_, into(error));
        if (error == http::error::header_limit) {
            answer_ =
                HttpError(431, fmt::format("a header may have {} bytes", limits_.header_bytes)).response();
        } else if (error && (error == http::error::end_of_stream || !stream_.socket().is_open())) {
            co_return false;
        } else if (error) {
            answer_ = HttpError(400, "this is not an HTTP request: " + error.message()).response();
        } else if (!common_.throttle.request(client_, Clock::now())) {
            answer_ =
                HttpError(429, "too many requests from your address", {{"Retry-After", "1"}}).response();
        } else {
            const std::function<void()> ask = [this] { answer_ = common_.handler(request()); };
            co_await work(common_.for_pages, ask);
        }
        if (is_reading()) {
            co_await read_body();
        }
        if (std::holds_alternative<Later>(answer_)) {
            co_await await_response();
        }
        if (!std::holds_alternative<Response>(answer_)) {
            co_return false;
        }
        const bool is_read_whole = !error && parser_->is_done();
        const bool goes_on = is_read_whole && parser_->keep_alive();
        const bool is_sent = co_await send(goes_on);
        if (is_sent && !is_read_whole) {
            co_await linger();
        }
        co_return is_sent ? goes_on : false;
    }

    bool is_reading() const { return std::holds_alternative<std::shared_ptr<BodyReader>>(answer_); }

    /// Leaves the answer as it is if the server stops.
    awaitable<void> await_response() {
        const Clock::time_point start = Clock::now();
        stream_.expires_never();
        asio::steady_timer nap(stream_.get_executor());
        for (error_code error; stream_.socket().is_open(); co_await nap.async_wait(into(error))) {
            const Clock::duration waited = Clock::now() - start;
            if (const std::optional<Response> response = std::get<Later>(answer_).poll();
                response || waited > limits_.patience) {
                answer_ = response.value_or(Response(202, "application/json", "{}\n"));
                co_return;
            }
            nap.expires_after(std::clamp<Clock::duration>(waited / 4, std::chrono::microseconds(300),
                                                          std::chrono::milliseconds(50)));
        }
    }

    Request request() const {
        const auto& message = parser_->get();
        Request request{message.method() == http::verb::head ? "GET" : std::string(message.method_string())};
        for (const auto& field : message) {
            // Joined, a header that was given twice passes no check that expects one value.
            std::string& value = request.headers[lower_case(std::string(field.name_string()))];
            value.append(value.empty() ? "" : ", ").append(std::string(field.value()));
        }
        read_target({message.target().data(), message.target().size()}, request);
        if (parser_->content_length()) {
            request.body_bytes = *parser_->content_length();
        }
        request.local_address = local_address_;
        return request;
    }

    /// Runs `task` on another thread. A failure becomes the answer.
    awaitable<void> work(asio::thread_pool& pool, const std::function<void()>& task) {
        co_await asio::co_spawn(pool, attempt(task), asio::use_awaitable);
    }

    awaitable<void> attempt(const std::function<void()>& task) {
        try {
            task();
        } catch (const HttpError& error) {
            answer_ = error.response();
        } catch (const std::exception& error) {
            common_.complain(error);
            answer_ = HttpError(500, "the server failed; its log says why").response();
        }
        co_return;
    }

    Clock::time_point deadline_for(Clock::time_point start, std::uint64_t bytes) const {
        return start + limits_.patience +
               std::chrono::milliseconds(1000 * bytes / limits_.least_bytes_a_second);
    }

    /// Leaves the answer as it is if the client is too slow, or goes away.
    awaitable<void> read_body() {
        const Clock::time_point start = Clock::now();
        error_code error;
        if (boost::beast::iequals(parser_->get()[http::field::expect], "100-continue")) {
            constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
            stream_.expires_after(limits_.patience);
            co_await asio::async_write(stream_, asio::buffer(go_on), into(error));
        }
        buffer_.reserve(piece_bytes);
        std::string piece(piece_bytes, '\0');
        std::size_t filled = 0;
        const std::function<void()> hand_over = [&] {
            BodyReader& reader = *std::get<std::shared_ptr<BodyReader>>(answer_);
            reader.add({piece.data(), filled});
            if (parser_->is_done()) {
                answer_ = reader.finish();
            }
        };
        for (std::uint64_t total = 0; !error && is_reading(); total += filled) {
            parser_->get().body() = {piece.data(), piece.size()};
            stream_.expires_at(std::min(deadline_for(start, total), Clock::now() + limits_.patience));
            if (!parser_->is_done()) {
                co_await http::async_read_some(stream_, buffer_, *parser_, into(error));
            }
            error = error == http::error::need_buffer ? error_code() : error;
            filled = piece.size() - parser_->get().body().size;
            if (!error) {
                co_await work(common_.for_bodies, hand_over);
            }
        }
    }

    awaitable<bool> send(bool goes_on) {
        const Response response = std::get<Response>(std::exchange(answer_, {}));
        const auto& asked = parser_->get();
        const auto tag = response.headers.find("ETag");
        const bool is_known =
            tag != response.headers.end() && asked[http::field::if_none_match] == tag->second;
        http::response<http::span_body<const char>> message;
        message.result(is_known ? 304 : response.status);
        for (const auto& [name, value] : response.headers) {
            message.set(name, value);
        }
        message.set(http::field::date,
                    fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))));
        message.keep_alive(goes_on);
        message.content_length(response.body->size());
        if (!is_known && asked.method() != http::verb::head) {
            message.body() = {response.body->data(), response.body->size()};
        }
        stream_.expires_at(deadline_for(Clock::now(), message.body().size()));
        error_code error;
        co_await http::async_write(stream_, message, into(error));
        co_return !error;
    }

    /// Closing on a client that is still sending would reset the connection, and it would never read why.
    awaitable<void> linger() {
        error_code error = stream_.socket().shutdown(tcp::socket::shutdown_send, error);
        const Clock::time_point start = Clock::now();
        buffer_.clear();
        for (std::uint64_t total = 0; !error && total < limits_.most_bytes_passed_over;) {
            stream_.expires_at(std::min(deadline_for(start, total), Clock::now() + limits_.patience));
            total += co_await stream_.async_read_some(buffer_.prepare(piece_bytes), into(error));
        }
    }

    Common& common_;
    const HttpLimits& limits_;
    boost::beast::tcp_stream stream_;
    std::string client_;
    std::string local_address_ = unwrapped(stream_.socket().local_endpoint().address()).to_string();
    boost::beast::flat_buffer buffer_;
    std::optional<http::request_parser<http::buffer_body>> parser_;
    Answer answer_;
};

}  // namespace

class HttpServer::State {
public:
    State(const ListenAddress& wanted, HttpLimits limits) : limits_(limits) {
        // Bots need descriptors too.
        if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
            limits_.clients.connections =
                static_cast<int>(std::min<rlim_t>(limits.clients.connections, files.rlim_cur / 2));
        }
        try {
            const tcp::endpoint endpoint =
                *tcp::resolver(io_)
                     .resolve(wanted.host, std::to_string(wanted.port), tcp::resolver::numeric_service)
                     .begin();
            acceptor_ = tcp::acceptor(io_, endpoint);
            const std::uint16_t port = acceptor_.local_endpoint().port();
            addresses = {{wanted.host, port}};
            if (endpoint.address().is_unspecified()) {
                // Other machines may not know this one's name.
                addresses = {{network_address().value_or(ListenAddress().host), port},
                             {asio::ip::host_name(), port}};
            }
        } catch (const boost::system::system_error& error) {
            throw InputError(fmt::format("cannot listen at {}: {}{}", printable(wanted.url(), 100),
                                         error.code().message(),
                                         error.code() == asio::error::address_in_use
                                             ? "; give --listen another port, or port 0 for any that is free"
                                             : ""));
        }
    }

    void run(Common& common, const StopToken& stop) {
        asio::co_spawn(io_, accept(common), asio::detached);
        while (!stop.is_stopped()) {
            io_.run_for(std::chrono::milliseconds(50));
        }
        acceptor_.close();
        for (Connection* connection : connections_) {
            connection->close();
        }
        io_.run();
    }

    std::vector<ListenAddress> addresses;
    const HttpLimits& limits() const { return limits_; }

private:
    awaitable<void> accept(Common& common) {
        asio::steady_timer rest(io_);
        while (acceptor_.is_open()) {
            error_code error;
            tcp::endpoint peer;
            tcp::socket socket(io_);
            co_await acceptor_.async_accept(socket, peer, into(error));
            const asio::ip::address from = unwrapped(peer.address());
            const std::string client = from.is_loopback() ? "" : from.to_string();
            if (error) {
                rest.expires_after(std::chrono::milliseconds(20));
                co_await rest.async_wait(into(error));
            } else if (common.throttle.connect(client)) {
                asio::co_spawn(io_, attend(common, std::move(socket), client), asio::detached);
            }
        }
    }

    awaitable<void> attend(Common& common, tcp::socket socket, std::string client) {
        std::optional<Connection> connection;
        try {
            socket.set_option(tcp::no_delay(true));
            connections_.insert(&connection.emplace(common, std::move(socket), client));
            if (acceptor_.is_open()) {
                co_await connection->converse();
            }
        } catch (const std::exception& error) {
            common.complain(error);
        }
        connections_.erase(connection ? &*connection : nullptr);
        common.throttle.disconnect(client);
    }

    HttpLimits limits_;
    asio::io_context io_{1};
    tcp::acceptor acceptor_{io_};
    std::set<Connection*> connections_;
};

HttpServer::HttpServer(const ListenAddress& address, HttpLimits limits)
    : state_(std::make_unique<State>(address, limits)) {}

HttpServer::~HttpServer() = default;

const std::vector<ListenAddress>& HttpServer::addresses() const {
    return state_->addresses;
}

void HttpServer::run(const Handler& handler, const std::function<void(const std::exception&)>& complain,
                     const StopToken& stop) {
    Common common{handler, complain, state_->limits()};
    state_->run(common, stop);
}

}  // namespace seabattle::site
