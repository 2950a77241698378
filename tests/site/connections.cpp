// The server against clients that are slow, many, malformed, or sent by another site.
#include <future>
#include <regex>
#include <thread>

#include "arena/site/http_server.hpp"
#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

using namespace std::chrono_literals;

struct Counter : site::BodyReader {
    void add(std::string_view bytes) override { count += bytes.size(); }
    site::Answer finish() override { return site::Response{200, "text/plain", std::to_string(count)}; }

    std::size_t count = 0;
};

/// In this process, so that its limits can be short.
struct SmallServer {
    explicit SmallServer(site::HttpLimits limits) : server({.port = 0}, limits) {}
    ~SmallServer() { stop.stop(); }

    static site::Answer answer(const site::Request& request) {
        if (request.method == "PUT") {
            return request.path.empty() ? std::make_shared<Counter>()
                                        : throw site::HttpError(413, "too large");
        }
        if (!request.path.empty() && request.path[0] == "echo") {
            return site::json_response(
                {request.path.back(), request.query, request.header("host").value_or("")});
        }
        if (request.path == Words{"fails"}) {
            throw std::runtime_error("a secret path");
        }
        return site::tagged(
            {200, "text/plain", std::string(request.path == Words{"large"} ? 64 << 20 : 2, 'x')});
    }

    site::HttpServer server;
    int port = server.addresses().front().port;
    StopToken stop;
    std::future<void> thread = std::async(std::launch::async, [this] {
        server.run(
            answer, [](const std::exception&) {}, stop);
    });
};

/// Whether the server hangs up on a client that never falls silent.
bool is_cut_off_dripping(const Client& client) {
    return eventually([&] { return !client.send("x"); });
}

TEST_CASE("A client that is silent or drips is cut off") {
    const SmallServer small({.header_bytes = 1 << 20, .patience = 300ms, .least_bytes_a_second = 1 << 30});
    CHECK(Client(small.port).reply().status == 0);

    const Client in_header(small.port);
    in_header.send("GET / HTTP/1.1\r\nHost: ");
    CHECK(is_cut_off_dripping(in_header));

    const Client in_body(small.port);
    in_body.send(head_of("PUT /", {"Content-Length: 1000000"}));
    CHECK(is_cut_off_dripping(in_body));

    const Client never_reads(small.port);
    never_reads.send(head_of("GET /large", {}));
    CHECK(is_cut_off_dripping(never_reads));
}

TEST_CASE("Stalled clients hold up nobody, up to the limit on connections") {
    const SmallServer small({.patience = 60s, .clients = {.connections = 101}});
    std::vector<Client> stalled;
    for (int count = 0; count < 100; ++count) {
        stalled.emplace_back(small.port)
            .send(count % 2 == 0 ? "GET /" : head_of("PUT /", {"Content-Length: 9"}));
    }
    CHECK(ask(small.port, head_of("GET /", {})).body == "xx");
    stalled.emplace_back(small.port);
    stalled.emplace_back(small.port);
    CHECK(ask(small.port, head_of("GET /", {})).status == 0);
    stalled.clear();
    CHECK(eventually([&] { return ask(small.port, head_of("GET /", {})).status == 200; }));
}

TEST_CASE("Requests follow each other on a connection, and bad ones are answered") {
    const SmallServer small({});
    const std::string whole =
        ask(small.port, "PUT / HTTP/1.1\r\nContent-Length: 200000\r\n\r\n" + std::string(200'000, 'x') +
                            "HEAD / HTTP/1.1\r\n\r\n" + head_of("GET /", {}))
            .body;
    CHECK(whole.starts_with("200000HTTP/1.1 200 OK"));
    CHECK_THAT(whole, Has("Content-Length: 2\r\n\r\nHTTP/1.1 200 OK"));
    CHECK(whole.ends_with("\r\n\r\nxx"));

    const std::string tag = ask(small.port, head_of("GET /", {})).header("ETag");
    const Reply unchanged = ask(small.port, head_of("GET /", {"If-None-Match: " + tag}));
    CHECK(unchanged.status == 304);
    CHECK(unchanged.body.empty());

    check_error(ask(small.port, "\x16\x03\x01 hello\r\n\r\n"), 400, "not an HTTP request");
    check_error(ask(small.port, head_of("GET /%zz", {})), 400, "percent-encode");
    check_error(ask(small.port, head_of("GET /", {"Cookie: " + std::string(9'000, 'x')})), 431, "8192 bytes");
    check_error(ask(small.port, head_of("PUT /", {"Content-Length: 1", "Content-Length: 2"})), 400,
                "not an HTTP");
    const Reply failed = ask(small.port, head_of("GET /fails", {}));
    CHECK(failed.status == 500);
    CHECK_THAT(failed.body, !Has("secret"));
}

TEST_CASE("Targets are taken as browsers, curl and proxies send them, and answers have a date") {
    const SmallServer small({});
    const auto echo = [&](const std::string& target) {
        return ask(small.port, head_of("GET " + target, {})).json();
    };
    CHECK(echo("/echo/bot[1].py?bot=a|b[2]&name=Zoë") ==
          Json::array({"bot[1].py", {{"bot", "a|b[2]"}, {"name", "Zoë"}}, "localhost"}));
    CHECK(echo("http://[::1]:80/echo/{x}") == Json::array({"{x}", Json::object(), "[::1]:80"}));
    check_error(ask(small.port, head_of("GET mailto:x", {})), 400, "not a proper one");
    CHECK(std::regex_match(ask(small.port, head_of("GET /", {})).header("Date"),
                           std::regex(R"([A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d GMT)")));
}

TEST_CASE("A client that goes on sending after a refusal gets to read it") {
    const SmallServer small({.patience = 2s});
    const Client client(small.port);
    client.send(head_of("PUT /large", {"Content-Length: 3000000"}));
    for (int piece = 0; piece < 30; ++piece) {
        std::this_thread::sleep_for(100ms);
        REQUIRE(client.send(std::string(100'000, 'x')));
    }
    check_error(client.reply(), 413, "too large");
}

TEST_CASE("Each address has its share of connections and requests, and loopback has no limit of its own") {
    site::Throttle throttle({.connections = 9, .connections_from_one = 2, .requests_a_second_from_one = 2});
    const std::chrono::steady_clock::time_point now(1h);
    for (int count = 0; count < 3; ++count) {
        CHECK(throttle.connect("one") == (count < 2));
        CHECK(throttle.request("one", now) == (count < 2));
        CHECK(throttle.connect(""));
        CHECK(throttle.request("", now));
    }
    CHECK(throttle.connect("other"));
    CHECK(throttle.request("other", now));
    throttle.disconnect("one");
    CHECK(throttle.connect("one"));
    CHECK_FALSE(throttle.request("one", now + 999ms));
    CHECK(throttle.request("one", now + 1s));
}

TEST_CASE("Host and Origin must be the site's own") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    Served site(arena, "ladder", {"--url", "https://arena.example/class"});
    const auto status = [&](const std::string& host, const Words& headers = {}) {
        return ask(site.port, head_of("GET /api/leaderboard", headers, host)).status;
    };
    for (const std::string host : {"localhost:1234", "127.0.0.1", "[::1]:80", "Arena.Example"}) {
        CHECK(status(host) == 200);
        CHECK(status(host, {"Origin: http://" + host}) == 200);
        CHECK(status(host, {"Origin: https://arena.example"}) == 200);
    }
    for (const std::string host :
         {"other.example", "localhost.other.example", "arena.example.other.example"}) {
        CHECK(status(host) == 403);
    }
    for (const std::string host : {"", "localhost@other.example", "localhost/x"}) {
        CHECK(status(host) == 400);
    }
    CHECK(status("localhost", {"Host: other.example"}) == 400);
    for (const std::string origin :
         {"null", "http://other.example", "http://localhost:1", "http://arena.example", ""}) {
        CHECK(status("localhost", {"Origin: " + origin}) == 403);
        CHECK(ask(site.port, Served::upload_head("a.py", 1, ann, {"Origin: " + origin}) + "x").status == 403);
    }
    const Reply preflight = ask(site.port, head_of("OPTIONS /api/submissions/a.py", {}));
    CHECK(preflight.status == 405);
    CHECK_THAT(preflight.head, !Has("Access-Control"));
    CHECK_THAT(site.get("/").header("Content-Security-Policy"),
               Has("script-src 'self';") && Has("frame-ancestors 'none'"));
    CHECK_THAT(arena.succeed({"invite", "ladder", "bob"}).out, Has("https://arena.example/class/#token="));
    site.stop();
}

TEST_CASE("An address to listen at is loopback unless it says otherwise") {
    for (const auto& [given, meant] : {std::pair("0", "http://127.0.0.1:0"),
                                       {":80", "http://127.0.0.1:80"},
                                       {"localhost:65535", "http://localhost:65535"},
                                       {"[::1]:8080", "http://[::1]:8080"}}) {
        CHECK(site::parse_listen_address(given).value().url() == meant);
    }
    for (const char* wrong :
         {"", "localhost", "localhost:", "localhost:65536", "::1:80", "http://localhost:80", "a@b:1"}) {
        CHECK_FALSE(site::parse_listen_address(wrong));
    }
}

}  // namespace
}  // namespace seabattle::test
