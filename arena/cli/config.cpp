#include "arena/cli/config.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "arena/cli/runtime.hpp"
#include "arena/games/catalogue.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

constexpr int config_format = 1;
constexpr const char* usual_config = "seabattle.json";

std::string key_of(std::string option) {
    std::ranges::replace(option, '-', '_');
    return option;
}

std::string scalar_text(const Fields& fields, const std::string& key, const Json& value) {
    if (value.is_number_float() && std::abs(value.get<double>()) < 1e15 &&
        value.get<double>() == std::floor(value.get<double>())) {
        return std::to_string(value.get<std::int64_t>());
    }
    if (!value.is_string() && !value.is_number()) {
        fields.refuse(key, "must be text or a number, not " + printable(json_text(value), 40));
    }
    return value.is_string() ? value.get<std::string>() : json_text(value);
}

/// With its paths taken from the file's folder. A list of bots that has one is split, as a folder's name may
/// have a comma.
std::vector<std::string> values_from(const fs::path& base, const Option& option, const std::string& value) {
    if (option.value.find("BOT") == std::string::npos) {
        const bool is_path = option.value == "DIR" || (option.name == "rules" && !games::find_game(value));
        return {is_path ? (base / value).string() : value};
    }
    // A bare word may be a bot's name.
    const auto is_path = [&](const std::string& word) {
        std::error_code ignored;
        return word.find_first_of("/.") != std::string::npos && fs::exists(base / word, ignored);
    };
    std::vector<std::string> bots = is_path(value) || option.value.find(',') == std::string::npos
                                        ? std::vector{value}
                                        : split_at(trimmed(value), R"(\s*,\s*)");
    if (std::ranges::none_of(bots, is_path)) {
        return {value};
    }
    for (std::string& bot : bots) {
        bot = is_path(bot) ? (base / bot).string() : bot;
    }
    return bots;
}

/// Whether the file's value for that option is to be passed over, for what has been given more particularly.
bool is_overruled(const Option& option, const Arguments& so_far) {
    static const std::map<std::string, std::string> rivals{{"sprt", "precision"},
                                                           {"precision", "sprt"},
                                                           {"fleets", "hiding"},
                                                           {"hiding", "fleets"},
                                                           {"against", "fleets"}};
    const auto rival = rivals.find(option.name);
    return rival != rivals.end() && so_far.has(rival->second);
}

void take_option(Arguments& arguments, const Fields& fields, const Option& option, const fs::path& base) {
    const std::string key = key_of(option.name);
    const Json* json = fields.find(key);
    std::vector<std::string> values;
    if (option.value.empty()) {
        values.resize(fields.flag(key).value_or(false) ? 1 : 0);
    } else if (json != nullptr) {
        values = option.repeats && json->is_array() ? fields.texts(key)
                                                    : std::vector{scalar_text(fields, key, *json)};
    }
    std::vector<std::string> resolved;
    for (const std::string& value : values) {
        if (option.name == "rules" && !arguments.has("rules") && !games::find_game(value) &&
            (value.empty() || access((base / value).c_str(), F_OK) != 0)) {
            const std::vector<std::string> presets = games::preset_names();
            fields.refuse(key, fmt::format("must be a preset ({}) or a file, not \"{}\"{}",
                                           fmt::join(presets, ", "), printable(value, 80),
                                           did_you_mean(value, {presets.begin(), presets.end()})));
        }
        std::ranges::move(values_from(base, option, value), std::back_inserter(resolved));
    }
    if (!values.empty() && !arguments.has(option.name)) {
        arguments.set(option.name, resolved, fmt::format("{}: \"{}\"", fields.where(), key));
    }
}

fs::path existing_path(const Fields& fields, std::string_view field, const fs::path& path) {
    if (std::error_code ignored; !fs::exists(path, ignored)) {
        fields.refuse(field, fmt::format("names {}, which does not exist", printable(path.string())));
    }
    return normal_path(path);
}

intake::Candidate described_bot(const Json& json, const std::string& where, const fs::path& base) {
    std::vector<std::string_view> known = store::manifest_fields();
    known.insert(known.end(), {"name", "cwd", "read"});
    Fields::check_format(json, where, store::manifest_format);
    const Fields fields(json, where, known);
    const std::optional<std::string> name = fields.name("name");
    intake::Candidate bot{.manifest = store::manifest_from(fields), .trusted_limits = true};
    const bool has_name = name && !trimmed(*name).empty();
    if (!has_name || bot.manifest.run.empty()) {
        fields.refuse(has_name ? "run" : "name", "is missing; a bot needs a \"name\", and a \"run\" command");
    }
    bot.names = {composed(std::string(trimmed(*name)))};
    bot.folder = existing_path(fields, "cwd", base / fields.text("cwd").value_or("."));
    bot.owns_folder = fields.find("cwd") != nullptr;
    const Json* read = fields.find("read");
    for (const std::string& folder :
         read != nullptr && read->is_string() ? std::vector{*fields.text("read")} : fields.texts("read")) {
        bot.readable.push_back(existing_path(fields, "read", base / folder));
    }
    return bot;
}

intake::Candidate listed_bot(const Json& json, const std::string& where, const fs::path& base) {
    if (!json.is_string()) {
        return described_bot(json, where, base);
    }
    try {
        return intake::find_bot(json.get<std::string>(), base, user_store());
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", where, error.what()));
    }
}

bool takes_config(const Command& command) {
    return std::ranges::count(command.options, "config", &Option::name) > 0;
}

/// `run` is both such a command and an option.
bool is_section(const Fields& fields, const std::string& key) {
    const Json* value = fields.find(key);
    const auto command = std::ranges::find(commands(), key, &Command::name);
    return value != nullptr && command != commands().end() && takes_config(*command) &&
           (key != "run" || value->is_object());
}

std::vector<std::string> keys_of(const Command& command) {
    std::vector<std::string> keys;
    std::ranges::transform(command.options, std::back_inserter(keys),
                           [](const Option& option) { return key_of(option.name); });
    std::erase(keys, "config");
    return keys;
}

/// One file may serve every command.
std::vector<std::string> all_keys() {
    std::vector<std::string> keys{"format", "bots"};
    for (const Command& command : commands()) {
        if (takes_config(command)) {
            std::ranges::move(keys_of(command), std::back_inserter(keys));
            keys.push_back(command.name);
        }
    }
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

/// A folder that somebody else made must not be able to open the sandbox, to run a command in the place of a
/// bot, or to take a rival's name.
void require_no_trust(const Fields& fields) {
    for (const char* key : {"sandbox", "allow_read", "run", "build", "name", "each"}) {
        if (const Json* value = fields.find(key); value != nullptr && !is_section(fields, key) &&
                                                  (*value != "all" || std::string_view(key) != "sandbox")) {
            fields.refuse(key, fmt::format("counts only if you name the file: --config {}", usual_config));
        }
    }
}

}  // namespace

void apply_config(Arguments& arguments, const Command& command) {
    const bool is_named = arguments.has("config");
    const std::string file = arguments.text("config").value_or(usual_config);
    // A ladder keeps its own settings, wherever it is next brought up to date from.
    if (!takes_config(command) || file == "none" ||
        (!is_named && (command.name == "ladder" || !file_stamp(file)))) {
        return;
    }
    const Json json = read_document(file);
    const std::string source = printable(file);
    const fs::path base = normal_path(file).parent_path();
    Fields::check_format(json, source, config_format);
    const std::vector<std::string> keys = all_keys();
    const std::vector<std::string> own_keys = keys_of(command);
    std::vector<Fields> layers{Fields(json, source, {keys.begin(), keys.end()})};
    if (is_section(layers.front(), command.name)) {
        layers.insert(layers.begin(), Fields(*layers.front().find(command.name), source + ": " + command.name,
                                             {own_keys.begin(), own_keys.end()}));
    }
    std::vector<std::string> taken;
    for (const Fields& fields : layers) {
        if (!is_named) {
            require_no_trust(fields);
        }
        const Arguments so_far = arguments;
        for (const Option& option : command.options) {
            // The opponents of `compare` and `tune` are nothing to a bench of shooting.
            const bool is_for_others = &fields == &layers.back() && command.name == "bench" &&
                                       option.name == "against" && !arguments.has("hiding");
            if (is_for_others || is_section(fields, option.name) || is_overruled(option, so_far)) {
                continue;
            }
            const bool had = arguments.has(option.name);
            take_option(arguments, fields, option, base);
            if (!had && arguments.has(option.name)) {
                taken.push_back(
                    fmt::format("--{} {}", option.name, fmt::join(arguments.texts(option.name), ",")));
            }
        }
    }
    if (const Json* bots = layers.back().list("bots");
        bots != nullptr && (is_named || arguments.operands.empty())) {
        arguments.set("bots", {base, json_text(*bots)}, source);
    }
    if (!is_named) {
        note(printable(
            fmt::format("note: read {}{}{}", file, taken.empty() ? "" : ", for ", fmt::join(taken, " "))));
    }
}

std::vector<intake::Candidate> configured_bots(const Arguments& arguments) {
    std::vector<intake::Candidate> bots;
    if (const std::vector<std::string> kept = arguments.texts("bots"); !kept.empty()) {
        const std::string source = printable(arguments.text("config").value_or(usual_config));
        for (const Json& item : Json::parse(kept[1])) {
            bots.push_back(listed_bot(item, fmt::format("{}: bots[{}]", source, bots.size()), kept[0]));
        }
    }
    return bots;
}

}  // namespace seabattle::cli
