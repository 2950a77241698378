#include <csignal>
#include <system_error>

#include "arena/cli/command.hpp"
#include "arena/support/stop.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

int main(int count, char** words) {
    using namespace seabattle;
    const auto fail = [](const std::exception& error, int status) {
        note("seabattle: " + printable(error.what()));
        return status;
    };
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return cli::dispatch({words + 1, words + count});
    } catch (const InputError& error) {
        return fail(error, cli::exit_bad_input);
    } catch (const Interrupted& error) {
        return fail(error, cli::exit_interrupted);
    } catch (const std::system_error& error) {
        // A reader such as `head` that has seen enough needs no message.
        return error.code() == std::errc::broken_pipe ? cli::exit_failed : fail(error, cli::exit_failed);
    } catch (const std::exception& error) {
        return fail(error, cli::exit_failed);
    }
}
