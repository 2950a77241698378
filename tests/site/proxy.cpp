// The shipped nginx configuration in front of a site, on loopback.
#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

std::string with_replaced(std::string text, const std::vector<std::pair<std::string, std::string>>& changes) {
    for (const auto& [from, to] : changes) {
        INFO(from);
        REQUIRE(text.find(from) != std::string::npos);
        text.replace(text.find(from), from.size(), to);
    }
    return text;
}

TEST_CASE("An upload goes through nginx, and so do the refusals of both") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    Served site(arena, "ladder", {"--url", "https://arena.example.org", "--max-upload-mb", "1"});
    REQUIRE(arena
                .run({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj",
                      "/CN=arena.example.org", "-keyout", "key.pem", "-out", "cert.pem"})
                .status == 0);
    const std::string certificates = "/etc/letsencrypt/live/arena.example.org/";
    const std::string socket = arena.path("nginx.sock");
    // Only its addresses and keys are the test's own, and a rate that a test can exceed.
    arena.write("site.conf", with_replaced(read_file(source_path("packaging/nginx.conf")),
                                           {{"listen 443", "listen unix:" + socket},
                                            {certificates + "fullchain.pem", arena.path("cert.pem")},
                                            {certificates + "privkey.pem", arena.path("key.pem")},
                                            {"127.0.0.1:8080", "127.0.0.1:" + std::to_string(site.port)},
                                            {"rate=1000r/s", "rate=1r/m"},
                                            {"burst=1000", "burst=2"}}));
    arena.write("nginx.conf", R"(daemon off; master_process off; pid nginx.pid; events {}
http { access_log off; client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
       scgi_temp_path t; include site.conf; })");
    const Running nginx =
        arena.start({"/usr/sbin/nginx", "-p", arena.path(), "-c", arena.path("nginx.conf"), "-e", "stderr"});
    const bool is_up = eventually([&] { return fs::exists(socket); });
    INFO(nginx.so_far().err);
    REQUIRE(is_up);

    const auto send = [&](const std::string& file) {
        const std::string out =
            arena
                .run({"curl", "-sgk", "--noproxy", "*", "--unix-socket", socket, "-w", "%{http_code}", "-T",
                      file, "-H", "Authorization: Bearer " + ann, "-H", "Origin: https://arena.example.org",
                      "https://arena.example.org/api/submissions/"})
                .out;
        return Reply{std::stoi(out.substr(out.size() - 3)), "", out.substr(0, out.size() - 3)};
    };
    arena.write("bot[1] Zoë.py", arena.read("minimal.py"));
    const Json upload = site.verdict(send("bot[1] Zoë.py"), ann);
    CHECK(upload["file"] == "bot[1] Zoë.py");
    CHECK(upload["state"] == "accepted");
    arena.write("large.zip", std::string(8 << 20, 'x'));
    check_error(send("large.zip"), 413, "limit of 1 MB");
    send("large.zip");
    CHECK(send("large.zip").status == 429);
    site.stop();
}

}  // namespace
}  // namespace seabattle::test
