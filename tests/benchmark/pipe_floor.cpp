// The least that a refereed move can cost: a write, a poll and a read here, and a read and a write in a
// child. Prints round trips a second.
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>

int main() {
    constexpr int round_trips = 300'000;
    constexpr int reply_bytes = 20;
    std::array<int, 2> requests{};
    std::array<int, 2> replies{};
    std::array<char, 80> message{};
    if (pipe(requests.data()) != 0 || pipe(replies.data()) != 0) {
        return 1;
    }
    if (fork() == 0) {
        close(requests[1]);
        while (read(requests[0], message.data(), message.size()) > 0 &&
               write(replies[1], message.data(), reply_bytes) > 0) {
        }
        return 0;
    }
    const auto start = std::chrono::steady_clock::now();
    for (int trip = 0; trip < round_trips; ++trip) {
        pollfd reply{replies[0], POLLIN, 0};
        if (write(requests[1], message.data(), message.size()) < 0 || poll(&reply, 1, 10'000) != 1 ||
            read(replies[0], message.data(), message.size()) != reply_bytes) {
            return 1;
        }
    }
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    close(requests[1]);
    wait(nullptr);
    std::printf("%.0f\n", round_trips / took.count());
}
