#include "arena/tools/play/console.hpp"

#include <editline/readline.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <iostream>
#include <iterator>
#include <memory>
#include <sstream>
#include <thread>

#include "arena/support/terminal.hpp"
#include "protocol/reason.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

bool at_a_terminal() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
}

std::optional<std::string> read_line(const std::string& prompt) {
    if (!at_a_terminal()) {
        print(prompt);
        std::string line;
        return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
    }
    // libedit drops every character that is not of the locale.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    const std::unique_ptr<char, void (*)(void*)> line(readline(prompt.c_str()), std::free);
    if (line && *line != '\0') {
        add_history(line.get());
    }
    return line ? std::optional<std::string>(line.get()) : std::nullopt;
}

Words read_words(const std::string& prompt) {
    const std::optional<std::string> typed = read_line(prompt);
    if (!typed) {
        print("\n");
        throw EndOfInput();
    }
    std::string line = lower_case(trimmed(without_byte_order_mark(*typed)));
    if (!at_a_terminal()) {
        print(printable(line, 200) + "\n");
    }
    std::ranges::replace(line, ',', ' ');
    std::ranges::replace(line, '-', ' ');
    std::istringstream words(line);
    return {std::istream_iterator<std::string>(words), {}};
}

bool is_one_of(const Words& words, std::initializer_list<std::string_view> choices) {
    return words.size() == 1 && std::ranges::count(choices, words[0]) > 0;
}

void explain(const std::exception& error) {
    print(stdout_style().paint(Tint::yellow, fmt::format("Try again: {}.", error.what())) + "\n");
}

}  // namespace

bool confirm(const std::string& question) {
    while (true) {
        const Words words = read_words(question + " (y/n) ");
        if (is_one_of(words, {"y", "yes"})) {
            return true;
        }
        if (is_one_of(words, {"n", "no"})) {
            return false;
        }
        explain(Slip("answer y or n"));
    }
}

void ask(const std::string& prompt, const std::string& help, const std::function<void(const Words&)>& take) {
    while (true) {
        const Words words = read_words(prompt);
        if (is_one_of(words, {"quit", "q", "exit", "resign"})) {
            if (confirm("Resign this game?")) {
                throw Resignation();
            }
        } else if (words.empty() || is_one_of(words, {"help", "?"})) {
            print(help + "\n");
        } else {
            try {
                take(words);
                return;
            } catch (const Slip& slip) {
                explain(slip);
            } catch (const Foul& foul) {
                explain(foul);
            }
        }
    }
}

Cells cells_of(const Rules& rules, const Words& words) {
    Cells cells;
    for (const std::string& word : words) {
        const std::optional<Cell> cell = parse_cell(word);
        if (!cell || !rules.on_board(*cell)) {
            throw Slip(fmt::format("\"{}\" is not a cell of this board, which runs from A1 to {}",
                                   printable(word, 20), cell_name({rules.width - 1, rules.height - 1})));
        }
        cells.push_back(*cell);
    }
    return cells;
}

void pause_briefly() {
    if (at_a_terminal()) {
        std::fflush(stdout);
        std::this_thread::sleep_for(std::chrono::milliseconds(350));
    }
}

}  // namespace seabattle::tools
