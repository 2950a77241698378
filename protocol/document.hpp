// JSON that people write: rules, bot.json, config files and positions.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/json_fwd.hpp"

namespace seabattle {

inline constexpr std::size_t max_document_bytes = 1 << 20;
inline constexpr int max_document_depth = 32;
inline constexpr int rules_format = 1;

/// Reads UTF-8 text, which may have comments and CRLF. Throws InputError with `source` and the line.
Json parse_json(std::string_view text, const std::string& source, int first_line = 1);

/// Typed access to one object's fields. Each error is an InputError with the source, the field and
/// what is allowed. A field that is absent or null gives nothing.
class Fields {
public:
    /// Refuses any field outside `known`. `where` is like `rules.json` or `rules.json: fleet[2]`.
    Fields(const Json& object, std::string where, const std::vector<std::string_view>& known);

    /// Ignores the fields that are not asked for.
    Fields(const Json& object, std::string where);

    const Json* find(std::string_view field) const;
    std::optional<std::int64_t> integer(std::string_view field, std::int64_t low, std::int64_t high) const;
    std::optional<double> number(std::string_view field, double low, double high) const;
    std::optional<std::string> text(std::string_view field) const;

    /// Text of 1 to 64 characters that is safe to print.
    std::optional<std::string> name(std::string_view field) const;

    std::optional<bool> flag(std::string_view field) const;
    const Json* list(std::string_view field) const;
    std::vector<std::string> texts(std::string_view field) const;

    /// The index of the value among `choices`, in any letter case.
    std::optional<int> choice(std::string_view field, std::span<const std::string_view> choices) const;

    /// Refuses a `format` above `newest`. Call it before the constructor, which would blame a new field.
    static void check_format(const Json& object, const std::string& where, int newest);

    [[noreturn]] void refuse(std::string_view field, std::string_view problem) const;
    const std::string& where() const { return where_; }

private:
    [[noreturn]] void expected(std::string_view field, std::string_view allowed) const;

    const Json* object_;
    std::string where_;
};

}  // namespace seabattle
