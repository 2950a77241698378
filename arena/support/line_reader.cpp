#include "arena/support/line_reader.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unicode/errorcode.h>
#include <unicode/ucnv.h>

#include <array>
#include <cstring>

#include "arena/support/descriptor.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle {

struct LineReader::State {
    static constexpr std::size_t block = 1 << 14;

    Descriptor file;
    icu::LocalUConverterPointer from;
    icu::LocalUConverterPointer to;
    std::array<char, block> bytes{};
    std::array<char, 4 * block> converted{};
    std::array<char16_t, block> pivot{};
    char16_t* pivot_start = pivot.data();
    char16_t* pivot_end = pivot.data();
};

LineReader::LineReader(const fs::path& path, std::size_t longest_line)
    : state_(std::make_unique<State>()),
      source_(path == "-" ? "stdin" : printable(path.string())),
      longest_line_(longest_line) {
    state_->file = Descriptor(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!state_->file) {
        throw InputError(fmt::format("cannot read {}: {}", source_, std::strerror(errno)));
    }
}

LineReader::~LineReader() = default;

bool LineReader::fill() {
    State& state = *state_;
    const ssize_t count = read(state.file.get(), state.bytes.data(), state.bytes.size());
    if (count < 0) {
        throw InputError(fmt::format("cannot read {}: {}", source_, std::strerror(errno)));
    }
    icu::ErrorCode status;
    if (state.from.isNull()) {
        const char* named =
            ucnv_detectUnicodeSignature(state.bytes.data(), static_cast<int>(count), nullptr, status);
        state.from.adoptInstead(ucnv_open(named == nullptr ? "UTF-8" : named, status));
        state.to.adoptInstead(ucnv_open("UTF-8", status));
    }
    const char* source = state.bytes.data();
    char* target = state.converted.data();
    ucnv_convertEx(state.to.getAlias(), state.from.getAlias(), &target, target + state.converted.size(),
                   &source, source + count, state.pivot.data(), &state.pivot_start, &state.pivot_end,
                   state.pivot.data() + state.pivot.size(), 0, 0, status);
    text_.append(state.converted.data(), target);
    return count > 0;
}

std::optional<std::string> LineReader::next() {
    while (true) {
        std::size_t end = text_.find('\n');
        while (end == std::string::npos && text_.size() <= longest_line_ && fill()) {
            end = text_.find('\n');
        }
        if (text_.empty()) {
            return std::nullopt;
        }
        const std::string line = text_.substr(0, end);
        if (line.size() > longest_line_) {
            throw InputError(fmt::format("{}: line {} is longer than {} KiB", source_, line_number_ + 1,
                                         longest_line_ / 1024));
        }
        ++line_number_;
        text_.erase(0, line.size() + 1);
        if (const std::string_view content = trimmed(without_byte_order_mark(line)); !content.empty()) {
            return std::string(content);
        }
    }
}

}  // namespace seabattle
