#include "arena/tools/tune/apply.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/intake/context.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

store::Manifest manifest_in_text(const std::string& text, const std::string& source) {
    return store::manifest_from(Fields(parse_json(text, source), source));
}

/// Tries each place where the text could take it, as a comment or a command may look like one.
std::optional<std::string> with_variable(const std::string& text, const std::string& name,
                                         const std::string& value, const std::string& source) {
    store::Manifest wanted = manifest_in_text(text, source);
    wanted.env[name] = value;
    const std::string entry = fmt::format(R"("{}": "{}")", name, value);
    const std::string env = R"("env": {)" + entry;
    const std::array<std::pair<std::string, std::string>, 7> edits{
        {{'"' + literal_pattern(name) + R"("\s*:\s*(?:"(?:[^"\\]|\\.)*"|[\w.+-]+))", entry},
         {R"("env"\s*:\s*\{)", env + ", "},
         {R"("env"\s*:\s*\{)", env},
         {R"("env"\s*:\s*null)", env + "}"},
         {R"(\{(\r?\n[ \t]*))", "{$1" + env + "},$1"},
         {R"(\{)", "{" + env + "}, "},
         {R"(\{)", "{" + env + "}"}}};
    for (const auto& [pattern, replacement] : edits) {
        for (std::size_t from = 0; const auto found = search_pattern(text.substr(from), pattern);) {
            const std::size_t at = text.find(found->front(), from);
            from = at + found->front().size();
            std::string edited =
                text.substr(0, at) + replaced(found->front(), pattern, replacement) + text.substr(from);
            try {
                if (manifest_in_text(edited, source) == wanted) {
                    return edited;
                }
            } catch (const InputError&) {
                continue;
            }
        }
    }
    return std::nullopt;
}

/// Not in a comment, where it changes nothing.
std::string with_placeholder_filled(std::string text, const std::string& name, const std::string& value,
                                    const std::string& source) {
    const std::string placeholder = "{" + name + "}";
    for (std::size_t at = text.find(placeholder); at != std::string::npos;
         at = text.find(placeholder, at + 1)) {
        std::string edited = std::string(text).replace(at, placeholder.size(), value);
        if (manifest_in_text(edited, source) != manifest_in_text(text, source)) {
            text = std::move(edited);
        }
    }
    return text;
}

}  // namespace

fs::path manifest_to_apply_to(const intake::Candidate& bot) {
    if (bot.origin != model::Origin::outside || !bot.owns_folder || !bot.hand_in) {
        throw intake::BadField("apply", "writes to a bot.json, so the bot must be a folder");
    }
    return bot.hand_in->path / "bot.json";
}

std::string apply_tuning(const Tuning& tuning, const fs::path& manifest) {
    const std::string source = printable(manifest.string());
    if (tuning.gain().interval()->high < 0) {
        return fmt::format("The new values are worse, so {} is left as it was", source);
    }
    const std::vector<double> best = tuning.best();
    const bool exists = fs::exists(manifest);
    std::string text = exists ? text_of_file(read_file(manifest, max_document_bytes), source) : "{}\n";
    std::vector<std::string> written;
    std::vector<std::string> filled;
    for (std::size_t index = 0; index < best.size(); ++index) {
        const Parameter& one = tuning.parameters[index];
        const std::string value = one.text_of(best[index]);
        if (std::string edited = with_placeholder_filled(text, one.name, value, source); edited != text) {
            text = std::move(edited);
            filled.push_back("{" + one.name + "}");
        } else if (!tuning.effects.empty() && tuning.effects[index].is_idle()) {
            continue;  // Its value is untested, and would override the bot's own.
        }
        const std::optional<std::string> edited = with_variable(text, one.name, value, source);
        text = edited ? *edited
                      : throw InputError(
                            fmt::format("cannot find where {} takes its \"env\"; put {} there yourself",
                                        source, values_text(tuning.parameters, best)));
        written.push_back(one.name + "=" + value);
    }
    const fs::path real = exists ? fs::canonical(manifest) : manifest;
    const fs::perms rights = exists ? fs::status(real).permissions() : static_cast<fs::perms>(0644);
    write_file(real, text, Readers::owner);
    fs::permissions(real, rights);
    return fmt::format(
        "Wrote {} into {}{}", fmt::join(written, " "), source,
        filled.empty() ? ""
                       : fmt::format(". Its command no longer has {}, so put that back before you tune again",
                                     fmt::join(filled, " or ")));
}

}  // namespace seabattle::tools
