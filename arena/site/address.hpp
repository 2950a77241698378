// Addresses, read with Boost.URL: where to listen, where the site is published, and what a request names.
#pragma once

#include <set>
#include <string>

#include "arena/site/http.hpp"

namespace seabattle::site {

struct ListenAddress {
    std::string host = "127.0.0.1";  ///< A name or an IP address, without brackets.
    std::uint16_t port = 8080;

    std::string url() const;
};

/// `HOST:PORT`, or for loopback `:PORT` or `PORT`.
std::optional<ListenAddress> parse_listen_address(const std::string& text);

/// An http or https URL in its normal form, with no slash at the end.
std::optional<std::string> parse_site_url(const std::string& text);

/// The IPv4 address of this machine's first network, if it is on any.
std::optional<std::string> network_address();

/// Fills in the path and the query, and the `host` header from a whole URL. Throws HttpError.
void read_target(std::string_view target, Request& request);

/// Keeps the pages of other sites from using a visitor's browser against this one, whether by asking for it
/// outright, or by pointing a name of their own at this machine.
class OriginGuard {
public:
    /// For the URLs at which the site is meant to be reached. Loopback and its own IP address always are.
    explicit OriginGuard(const std::vector<std::string>& urls);

    /// Throws HttpError unless `Host` is this site's, and so is any `Origin`.
    void check(const Request& request) const;

private:
    std::set<std::string> hosts_{"localhost", "127.0.0.1", "::1"};
    std::set<std::string> origins_;
};

}  // namespace seabattle::site
