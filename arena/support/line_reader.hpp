// Lines of text from a file or a pipe of any length, each as soon as it has come.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "arena/support/files.hpp"

namespace seabattle {

/// Reads UTF-8, or what a byte order mark names.
class LineReader {
public:
    /// `-` is stdin. Throws InputError if the file cannot be opened.
    LineReader(const fs::path& path, std::size_t longest_line);
    ~LineReader();

    /// The next line that is not blank, in UTF-8. Throws InputError if it is too long, or cannot be read.
    std::optional<std::string> next();

    /// Of the last line given, from 1.
    int line_number() const { return line_number_; }

    /// The file, as errors name it.
    const std::string& source() const { return source_; }

private:
    struct State;

    /// False at the end of the input.
    bool fill();

    std::unique_ptr<State> state_;
    std::string source_;
    std::size_t longest_line_;
    std::string text_;
    int line_number_ = 0;
};

}  // namespace seabattle
