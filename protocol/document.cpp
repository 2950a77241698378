#include "protocol/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& source) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto byte = [&](std::size_t i) {
            return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U;
        };
        return big_endian ? byte(at) << 8 | byte(at + 1) : byte(at + 1) << 8 | byte(at);
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t character = unit(at);
        if ((character & 0xfc00) == 0xd800 && (unit(at + 2) & 0xfc00) == 0xdc00) {
            at += 2;
            character = 0x10000 + ((character & 0x3ff) << 10 | (unit(at) & 0x3ff));
        }
        append_character(text, character);
    }
    if (bytes.size() % 2 != 0) {
        throw InputError(source + ": the UTF-16 text is cut short; save the file again as UTF-8");
    }
    return text;
}

long line_at(std::string_view text, std::size_t offset) {
    return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

/// A first pass that refuses what would make building the tree slow, deep or silently lossy.
class DocumentGuard : public nlohmann::json_sax<Json> {
public:
    DocumentGuard(std::string_view text, const std::string& source, int first_line)
        : text_(text), source_(source), first_line_(first_line) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_array(std::size_t size) override { return start_object(size); }
    bool end_array() override { return end_object(); }

    bool start_object(std::size_t /*size*/) override {
        if (keys_.size() == max_document_depth) {
            throw InputError(fmt::format("{}: nested more than {} levels deep", source_, max_document_depth));
        }
        keys_.emplace_back();
        return true;
    }

    bool end_object() override {
        keys_.pop_back();
        return true;
    }

    bool key(string_t& name) override {
        if (!keys_.back().insert(name).second) {
            throw InputError(
                fmt::format("{}: the field \"{}\" is given twice", source_, printable(name, 40)));
        }
        if (keys_.back().size() > 1000) {
            throw InputError(source_ + ": an object has more than 1,000 fields");
        }
        return true;
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const Json::exception& error) override {
        std::string_view cause = error.what();
        if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) {
            cause.remove_prefix(dash + 3);
        } else {
            cause.remove_prefix(cause.find("] ") + 2);
        }
        const std::size_t at = std::min(offset == 0 ? 0 : offset - 1, text_.size());
        throw InputError(fmt::format("{}: line {}: not valid JSON: {}{}", source_,
                                     first_line_ - 1 + line_at(text_, at), printable(cause, 160), hint(at)));
    }

private:
    std::string_view hint(std::size_t at) const {
        const std::string_view rest = text_.substr(at);
        if (trimmed(text_.substr(0, at)).ends_with(',') && (rest.starts_with('}') || rest.starts_with(']'))) {
            return "; remove the comma before the bracket";
        }
        if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("”")) {
            return "; use plain double quotes";
        }
        return "";
    }

    std::string_view text_;
    const std::string& source_;
    int first_line_;
    std::vector<std::set<std::string>> keys_;
};

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& source) {
    // JSON starts with an ASCII character, so UTF-16 shows even without its byte order mark.
    const bool big_endian = bytes.starts_with("\xfe\xff") || (bytes.size() >= 2 && bytes[0] == 0);
    const bool little_endian = bytes.starts_with("\xff\xfe") || (bytes.size() >= 2 && bytes[1] == 0);
    std::string text =
        big_endian || little_endian ? from_utf16(bytes, big_endian, source) : std::string(bytes);
    text.erase(0, text.size() - without_byte_order_mark(text).size());
    for (std::string_view rest = text; !rest.empty();) {
        if (take_character(rest).value_or(0) == 0) {
            throw InputError(fmt::format("{}: line {}: not UTF-8 or UTF-16 text; save the file as UTF-8",
                                         source, line_at(text, text.size() - rest.size() - 1)));
        }
    }
    return text;
}

Json parse_document(std::string_view bytes, const std::string& source, int first_line) {
    if (bytes.size() > max_document_bytes) {
        throw InputError(source + ": larger than the limit of 1 MiB");
    }
    const std::string text = decode_text(bytes, source);
    if (trimmed(text).empty()) {
        throw InputError(source + ": the file is empty; it must hold a JSON object");
    }
    DocumentGuard guard(text, source, first_line);
    Json::sax_parse(text, &guard, Json::input_format_t::json, true, true);
    return Json::parse(text, nullptr, true, true);
}

}  // namespace seabattle
