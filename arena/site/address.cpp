#include "arena/site/address.hpp"

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <boost/url.hpp>

#include "protocol/text.hpp"

namespace seabattle::site {
namespace {

namespace urls = boost::urls;

std::string host_of(const urls::url_view& url) {
    return lower_case(url.host_address());
}

/// As a browser writes it.
std::string origin_of(const urls::url_view& url) {
    const bool is_usual_port = url.port() == (url.scheme_id() == urls::scheme::https ? "443" : "80");
    return lower_case(
        fmt::format("{}://{}", std::string(url.scheme()),
                    std::string(is_usual_port ? url.encoded_host() : url.encoded_host_and_port())));
}

}  // namespace

std::string ListenAddress::url() const {
    return fmt::format("http://{}:{}", host.find(':') == std::string::npos ? host : "[" + host + "]", port);
}

std::optional<ListenAddress> parse_listen_address(const std::string& text) {
    const std::string whole = text.find(':') == std::string::npos ? ":" + text : text;
    const auto authority = urls::parse_authority(whole);
    if (!authority || authority->has_userinfo()) {
        return std::nullopt;
    }
    const std::optional<std::uint16_t> port = parse_number<std::uint16_t>(std::string(authority->port()));
    const std::string host = authority->host_address();
    return port ? std::optional(ListenAddress{host.empty() ? ListenAddress().host : host, *port})
                : std::nullopt;
}

std::optional<std::string> parse_site_url(const std::string& text) {
    const auto url = urls::parse_absolute_uri(text);
    if (!url || (url->scheme_id() != urls::scheme::http && url->scheme_id() != urls::scheme::https) ||
        url->encoded_host().empty() || url->has_userinfo() || url->has_query()) {
        return std::nullopt;
    }
    const std::string path(url->encoded_path());
    return origin_of(*url) + path.substr(0, path.find_last_not_of('/') + 1);
}

void read_target(std::string_view target, Request& request) {
    // Browsers, curl and nginx each send some of these bare.
    std::string encoded;
    const bool is_absolute = !target.starts_with('/');
    const std::size_t path_from = is_absolute ? target.find('/', target.find("//") + 2) : 0;
    for (std::size_t at = 0; at < target.size(); ++at) {
        const auto byte = static_cast<unsigned char>(target[at]);
        const bool is_bare =
            at >= path_from &&
            (byte > 0x7f || std::string_view("[]{}|\\^`\"<>").find(target[at]) != std::string::npos);
        encoded += is_bare ? fmt::format("%{:02X}", byte) : std::string(1, target[at]);
    }
    const auto url = is_absolute ? urls::parse_absolute_uri(encoded) : urls::parse_origin_form(encoded);
    if (!url || (is_absolute && !url->has_authority())) {
        throw HttpError(
            400, "the address is not a proper one; percent-encode spaces and other special characters");
    }
    if (is_absolute) {
        request.headers["host"] = std::string(url->encoded_authority());
    }
    for (const std::string& part : url->segments()) {
        if (!part.empty()) {
            request.path.push_back(part);
        }
    }
    for (const urls::param& parameter : url->params()) {
        request.query[parameter.key] = parameter.value;
    }
}

std::optional<std::string> network_address() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return std::nullopt;
    }
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
    for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
        if (std::array<char, NI_MAXHOST> text{};
            one->ifa_addr != nullptr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
            getnameinfo(one->ifa_addr, sizeof(sockaddr_in), text.data(), text.size(), nullptr, 0,
                        NI_NUMERICHOST) == 0) {
            return text.data();
        }
    }
    return std::nullopt;
}

OriginGuard::OriginGuard(const std::vector<std::string>& urls) {
    for (const std::string& text : urls) {
        const urls::url_view url(text);
        hosts_.insert(host_of(url));
        origins_.insert(origin_of(url));
    }
}

void OriginGuard::check(const Request& request) const {
    const std::string host = lower_case(request.header("host").value_or(""));
    const auto authority = urls::parse_authority(host);
    if (host.empty() || !authority || authority->has_userinfo()) {
        throw HttpError(400, "the request has no proper Host");
    }
    // The port may be a tunnel's, and a stranger's name is what gives an attack away.
    if (const std::string name = authority->host_address();
        !hosts_.contains(name) && name != request.local_address) {
        throw HttpError(
            403,
            fmt::format("this site does not go by the name \"{}\"; its organiser can allow it with --url",
                        printable(name, 100)));
    }
    const std::string origin = lower_case(request.header("origin").value_or("http://" + host));
    if (origin != "http://" + host && !origins_.contains(origin)) {
        throw HttpError(403, fmt::format("a page from \"{}\" may not use this site", printable(origin, 100)));
    }
}

}  // namespace seabattle::site
