#include "arena/store/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/support/shell.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {
namespace {

// Well within what exec and bubblewrap take, so that a long command is its author's error and not the
// arena's.
constexpr std::size_t most_words = 500;
constexpr std::size_t most_field_bytes = 32 * 1024;

std::vector<std::string> command_field(const Fields& fields, std::string_view field) {
    const Json* json = fields.find(field);
    if (json == nullptr) {
        return {};
    }
    std::vector<std::string> words =
        json->is_array()
            ? fields.texts(field)
            : split_command(*fields.text(field), fmt::format("{}: \"{}\"", fields.where(), field));
    if (std::ranges::any_of(words,
                            [](const std::string& word) { return word.find('\0') != std::string::npos; })) {
        fields.refuse(field, "must not hold a NUL character");
    }
    if (words.size() > most_words || json_text(*json).size() > most_field_bytes) {
        fields.refuse(field, "is too long: a command may have 500 words in 32 KiB");
    }
    return words;
}

bool is_variable_name(const std::string& name) {
    const auto is_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    return !name.empty() && std::isdigit(static_cast<unsigned char>(name.front())) == 0 &&
           std::ranges::all_of(name, is_word);
}

}  // namespace

std::vector<std::string_view> manifest_fields() {
    return {"format", "run", "build", "env", "startup_ms", "memory_mb"};
}

Manifest manifest_from(const Fields& fields) {
    Manifest manifest{.run = command_field(fields, "run"),
                      .build = command_field(fields, "build"),
                      .startup_ms = fields.integer("startup_ms", 1, most_milliseconds),
                      .memory_mb = fields.integer("memory_mb", 1, most_megabytes)};
    if (const Json* env = fields.find("env")) {
        const Fields variables(*env, fields.where() + ": env");
        if (json_text(*env).size() > most_field_bytes) {
            fields.refuse("env", "is too long: it may have 32 KiB");
        }
        for (const auto& item : env->items()) {
            if (!is_variable_name(item.key())) {
                variables.refuse(item.key(), "is no name for a variable; use letters, digits and _");
            }
            manifest.env[item.key()] =
                item.value().is_number() ? json_text(item.value()) : variables.text(item.key()).value_or("");
        }
    }
    return manifest;
}

Manifest read_manifest(const fs::path& file, const std::string& shown) {
    const std::string source = shown.empty() ? printable(file.string()) : shown;
    const Json json = read_document(file, source);
    Fields::check_format(json, source, manifest_format);
    return manifest_from(Fields(json, source, manifest_fields()));
}

Json manifest_json(const Manifest& manifest) {
    return {{"run", manifest.run},
            {"build", manifest.build},
            {"env", manifest.env},
            {"startup_ms", or_null(manifest.startup_ms)},
            {"memory_mb", or_null(manifest.memory_mb)}};
}

std::string manifest_text(const Manifest& manifest) {
    Json json = manifest_json(manifest);
    json["run"] = command_line(manifest.run);
    json["build"] = command_line(manifest.build);
    std::string text = fmt::format(R"({{"format": {})", manifest_format);
    for (const char* field : {"build", "run", "env", "startup_ms", "memory_mb"}) {
        if (const Json& value = json[field]; !value.empty() && value != Json("")) {
            text += fmt::format(R"(, "{}": {})", field, json_text(value));
        }
    }
    return text + "}";
}

}  // namespace seabattle::store
