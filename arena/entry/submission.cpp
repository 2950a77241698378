#include "arena/entry/submission.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/entry/build.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::entry {
namespace {

store::Manifest manifest_for(const Offer& offer) {
    std::error_code ignored;
    const std::string shown = printable(offer.path.string());
    const bool is_folder = fs::is_directory(offer.path, ignored);
    if (!is_folder && !fs::is_regular_file(offer.path, ignored)) {
        throw InputError(fmt::format("{}: no such file or folder", shown));
    }
    store::Manifest manifest;
    if (const fs::path file = offer.path / "bot.json"; is_folder && fs::exists(file, ignored)) {
        // Read before the folder's links are checked, so it must not be one that leads outside.
        if (!fs::is_regular_file(file) || !is_within(fs::canonical(file), fs::canonical(offer.path))) {
            throw InputError(printable(file.string()) + " is not a plain file inside the bot's folder");
        }
        manifest = store::read_manifest(file);
    }
    if (!offer.run.empty()) {
        manifest.run = offer.run;
    } else if (!is_folder) {
        manifest.run = store::command_for_file(offer.path, "./" + offer.path.filename().string());
    }
    if (manifest.run.empty()) {
        throw InputError(fmt::format(
            "{} does not say how it starts; give it a bot.json with \"run\", or submit it with --run COMMAND",
            shown));
    }
    if (!std::ranges::all_of(manifest.run, is_utf8)) {
        throw InputError(shown + " is not named in UTF-8; rename it");
    }
    return manifest;
}

}  // namespace

Receipt submit(host::Host& host, const games::Game& game, const Terms& terms, const Offer& offer) {
    check_submitted_name(offer.name);
    const store::Submissions submissions;
    Candidate candidate{
        .origin = store::Origin::submitted, .manifest = manifest_for(offer), .owns_folder = true};
    const ScratchFolder scratch(submissions.staging_area());
    store::Entrant bot{
        .name = offer.name, .origin = candidate.origin, .launch = launch_for(host, candidate, terms)};
    bot.launch.folder = stage_bot(host, offer.path, candidate.manifest, scratch.path(), bot.launch);
    Receipt receipt{check_bot(host, game, terms.settings, bot, nullptr)};
    if (receipt.check.problems.empty()) {
        receipt.stored = submissions.add(offer.name, bot.launch.folder, candidate.manifest);
    }
    return receipt;
}

std::vector<Offer> offers_in(const fs::path& folder) {
    std::error_code error;
    std::vector<Offer> offers;
    for (const fs::directory_entry& item : fs::directory_iterator(folder, error)) {
        const std::string name = item.path().filename();
        if (std::error_code ignored; !name.starts_with('.') && name != "__MACOSX" && name != "__pycache__") {
            offers.push_back({item.path(), item.is_directory(ignored) ? name : item.path().stem().string()});
        }
    }
    if (error || offers.empty()) {
        throw InputError(fmt::format("{} holds no bots to submit{}", printable(folder.string()),
                                     error ? ": " + error.message() : ""));
    }
    std::ranges::sort(offers, {}, &Offer::path);
    return offers;
}

}  // namespace seabattle::entry
