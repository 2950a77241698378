#include "protocol/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle {
namespace {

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
        if (text_.substr(0, at).ends_with('\\')) {
            return "; write / in a path, or \\\\ for a backslash";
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

Json parse_json(std::string_view text, const std::string& source, int first_line) {
    if (text.size() > max_document_bytes) {
        throw InputError(source + ": larger than the limit of 1 MiB");
    }
    if (trimmed(text).empty()) {
        throw InputError(source + ": the file is empty; it must hold a JSON object");
    }
    DocumentGuard guard(text, source, first_line);
    Json::sax_parse(text, &guard, Json::input_format_t::json, true, true);
    return Json::parse(text, nullptr, true, true);
}

}  // namespace seabattle
