#include <algorithm>
#include <csignal>
#include <span>
#include <system_error>

#include "arena/cli/command.hpp"
#include "arena/support/stop.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace {

/// Any user of the machine can read a process's arguments, and a seed gives away every fleet.
void blank_out_seed(std::span<char*> words) {
    constexpr std::string_view flag = "--seed";
    bool follows_flag = false;
    for (char* word : words) {
        const std::string_view text = word;
        const std::size_t from = follows_flag                  ? 0
                                 : text.starts_with("--seed=") ? flag.size() + 1
                                                               : text.size();
        follows_flag = text == flag;
        std::fill(word + from, word + text.size(), '*');
    }
}

}  // namespace

int main(int count, char** words) {
    using namespace seabattle;
    const auto fail = [](const std::exception& error, int status) {
        note("seabattle: " + printable(error.what()));
        return status;
    };
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const std::vector<std::string> given(words + 1, words + count);
        blank_out_seed({words, words + count});
        return cli::dispatch(given);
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
