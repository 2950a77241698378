// What the command line lends to a use case: this machine, the user's store, the signals and stderr.
#pragma once

#include "arena/cli/progress.hpp"
#include "arena/intake/context.hpp"

namespace seabattle::cli {

/// The store of submitted bots that the environment names.
const store::Submissions& user_store();

/// Make one before starting threads.
class Runtime : private intake::Listener {
public:
    /// With `fatal`, Ctrl-C just ends the program, as a person at a prompt expects.
    enum class Signals { stop_work, fatal };
    explicit Runtime(Signals signals = Signals::stop_work);

    intake::Context context();

    /// For a server, whose stderr is its log: notes come from any thread, and there is no bar.
    intake::Context server_context();

private:
    void note(const std::string& line) override;
    void progress(const intake::Progress& progress) override { bar_.show(progress); }
    void play_ended() override;

    host::Host host_;
    ProgressBar bar_;
};

}  // namespace seabattle::cli
