// Writes the messages of several lanes as one `batch` message.
#pragma once

#include <string>

#include "protocol/appender.hpp"

namespace seabattle::matches {

class BatchWriter {
public:
    /// It takes the place of what `line` holds.
    explicit BatchWriter(std::string& line) : line_(line) { line_ = R"({"type":"batch","messages":[)"; }

    /// Takes the lines, each of which is one message.
    void add(std::string& lines, int lane) {
        Appender text(line_);
        for (std::string_view rest = lines; !rest.empty();) {
            const std::size_t end = rest.find('\n');
            text << R"({"lane":)" << lane << "," << rest.substr(1, end - 1) << ",";
            rest.remove_prefix(end + 1);
        }
        text.flush();
        lines.clear();
    }

    void finish() {
        if (line_.back() == ',') {
            line_.pop_back();
        }
        line_ += "]}\n";
    }

private:
    std::string& line_;
};

}  // namespace seabattle::matches
