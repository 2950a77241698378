// HTTP/1.1 on Boost.Beast. One thread waits on every connection, so a slow client holds up nobody, and each
// wait has a deadline, so it cannot stay.
#pragma once

#include <chrono>

#include "arena/site/address.hpp"
#include "arena/site/throttle.hpp"
#include "arena/support/stop.hpp"

namespace seabattle::site {

struct HttpLimits {
    std::uint32_t header_bytes = 8 << 10;

    /// For a whole header, and for any pause in a body.
    std::chrono::milliseconds patience{10'000};

    /// On average, for a body in either direction, once `patience` is used up.
    std::uint64_t least_bytes_a_second = 16 << 10;

    Throttle::Limits clients;

    /// Of a body that was refused. It is read to its end, so that its sender gets to read why.
    std::uint64_t most_bytes_passed_over = std::uint64_t{4} << 30;
};

class HttpServer {
public:
    /// Listens at once, and clients wait for run(). Throws InputError if the address cannot be had.
    explicit HttpServer(const ListenAddress& address, HttpLimits limits = {});
    ~HttpServer();

    /// With the port that it got. For every address of the machine, they are its network's and its name.
    const std::vector<ListenAddress>& addresses() const;

    /// Returns once `stop` is. Any exception from `handler` but an HttpError is a 500, and goes to
    /// `complain`.
    void run(const Handler& handler, const std::function<void(const std::exception&)>& complain,
             const StopToken& stop);

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace seabattle::site
