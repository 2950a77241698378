#include "arena/host/gauges.hpp"

namespace seabattle::host {

BotTimes SystemGauges::bot_times() const {
    const ProcessTree tree = process_tree(bot_.root);
    return {cpu_time(tree), thread_times(tree)};
}

std::chrono::nanoseconds SystemGauges::stolen_time(bool fresh) const {
    if (fresh) {
        monitor_.stolen_time().sample();
    }
    return monitor_.stolen_time().total();
}

bool SystemGauges::is_overloaded() const {
    using namespace std::chrono_literals;
    const Instant end = now() + 1s;
    const std::chrono::nanoseconds waited_before = own_wait();
    while (now() < end) {
    }
    return own_wait() - waited_before > 800ms;
}

}  // namespace seabattle::host
