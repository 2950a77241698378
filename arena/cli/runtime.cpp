#include "arena/cli/runtime.hpp"

#include <csignal>

#include "arena/cli/signals.hpp"
#include "arena/support/terminal.hpp"

namespace seabattle::cli {
namespace {

class ServerLog : public intake::Listener {
    void note(const std::string& line) override { seabattle::note(line); }
    void progress(const intake::Progress& /*progress*/) override {}
    void play_ended() override {}
};

}  // namespace

const store::Submissions& user_store() {
    static const store::Submissions submissions(store::Submissions::usual_home());
    return submissions;
}

Runtime::Runtime(Signals signals) {
    if (signals == Signals::stop_work) {
        catch_signals();
    }
}

intake::Context Runtime::context() {
    return {host_, user_store(), signalled(), *this};
}

intake::Context Runtime::server_context() {
    static ServerLog log;
    return {host_, user_store(), signalled(), log};
}

void Runtime::note(const std::string& line) {
    bar_.wipe();
    seabattle::note(line);
}

void Runtime::play_ended() {
    bar_.wipe();
    // Nothing is left to lose, so Ctrl-C may cut the reports short.
    std::signal(SIGINT, SIG_DFL);
}

}  // namespace seabattle::cli
