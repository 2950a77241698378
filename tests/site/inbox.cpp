// The order in which uploads are checked, and the limits that depend on time.
#include "arena/site/inbox.hpp"

#include "arena/support/times.hpp"
#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

using site::Inbox;

void send_file(Inbox& inbox, const std::string& name) {
    Inbox::Transfer transfer(inbox, name, "bot.py", 1);
    transfer.add("x");
    transfer.finish();
}

std::optional<double> no_time(const std::string& /*name*/) {
    return 0;
}

TEST_CASE("Whoever has had the least time is next, and each has one check at a time, in order") {
    const ScratchFolder ladder;
    const store::Submissions store(ladder.path() / "store");
    Inbox inbox(ladder.path(), store);
    for (const char* name : {"ann", "ann", "ann", "bob", "bob", "cat"}) {
        send_file(inbox, name);
    }
    std::vector<std::int64_t> order;
    std::map<std::string, double> used;
    while (std::optional<site::Upload> upload =
               inbox.take_next([&](const std::string& name) { return used[name]; })) {
        used[upload->name] += upload->name == "ann" ? 5 : 1;
        order.push_back(upload->id);
        upload->state = site::UploadState::rejected;
        inbox.settle(*upload);
    }
    CHECK(order == std::vector<std::int64_t>{1, 4, 6, 5, 2, 3});

    send_file(inbox, "ann");
    send_file(inbox, "ann");
    const site::Upload first = *inbox.take_next(no_time);
    CHECK_FALSE(inbox.take_next(no_time));
    inbox.put_back(first);
    CHECK(inbox.take_next(no_time)->id == first.id);
}

TEST_CASE("An upload that the server keeps failing on lets its entrant's next one past") {
    const ScratchFolder ladder;
    const store::Submissions store(ladder.path() / "store");
    Inbox inbox(ladder.path(), store);
    send_file(inbox, "ann");
    send_file(inbox, "ann");
    site::Upload upload = *inbox.take_next(no_time);
    int tries = 0;
    for (; upload.id == 1 && tries < 100; ++tries) {
        inbox.put_back(upload);
        upload = *inbox.take_next(no_time);
    }
    CHECK(tries == 20);
    upload.state = site::UploadState::accepted;
    inbox.settle(upload);
    CHECK(inbox.accepted_after(*inbox.take_next(no_time)) == 2);
}

TEST_CASE("Uploads on their way in count as waiting, until they are given up") {
    const ScratchFolder ladder;
    const store::Submissions store(ladder.path() / "store");
    Inbox inbox(ladder.path(), store);
    for (int upload = 1; upload < Inbox::most_waiting; ++upload) {
        send_file(inbox, "ann");
    }
    {
        const Inbox::Transfer slow(inbox, "ann", "bot.py", 1);
        CHECK_THROWS_WITH(send_file(inbox, "ann"), Has("10 of your uploads are still to be checked"));
        CHECK_NOTHROW(send_file(inbox, "bob"));
    }
    CHECK_NOTHROW(send_file(inbox, "ann"));
}

TEST_CASE("An upload must have arrived whole by the deadline") {
    const ScratchFolder ladder;
    const std::time_t deadline = std::time(nullptr) + 4;
    site::TermsFile(ladder.path()).change([&](site::Terms& terms) { terms.deadline = deadline; });
    const store::Submissions store(ladder.path() / "store");
    Inbox inbox(ladder.path(), store);
    Inbox::Transfer slow(inbox, "ann", "bot.py", 1);
    REQUIRE(eventually([&] { return std::time(nullptr) >= deadline; }));
    CHECK_THROWS_WITH(slow.finish(), Has("closed at the deadline"));
    CHECK(inbox.unchecked(store, {}) == 0);
}

TEST_CASE("A deadline is read as people and programs write it") {
    setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
    tzset();
    for (const auto& [given, meant] : {std::pair("2027-01-31T18:00", "2027-01-31T17:00:00Z"),
                                       {"2027-07-31 9:05:07", "2027-07-31T07:05:07Z"},
                                       {"2027-01-31", "2027-01-31T23:00:00Z"},
                                       {"2027-01-31T18:00:00.250Z", "2027-01-31T18:00:00Z"},
                                       {"2027-01-31 18:00 -0330", "2027-01-31T21:30:00Z"},
                                       {"2028-02-29T00:00+02", "2028-02-28T22:00:00Z"}}) {
        CHECK(utc_text(parse_time(given).value_or(0)) == meant);
    }
    unsetenv("TZ");
    for (const char* wrong : {"", "2027-02-29", "2027-13-01", "2027-01-31T24:30", "31.01.2027",
                              "2027-01-31T18", "2027-01-31 6:00 pm"}) {
        CHECK_FALSE(parse_time(wrong));
    }
}

}  // namespace
}  // namespace seabattle::test
