// Finds the file where a bot starts, among all that a folder holds.
#pragma once

#include <string>
#include <vector>

#include "arena/host/bot_view.hpp"
#include "arena/intake/languages.hpp"

namespace seabattle::intake {

struct SourceFile {
    fs::path path;                       ///< Within the folder.
    std::string text;                    ///< Its start, if it is of any language.
    const Language* language = nullptr;  ///< Set if a program could start here.
    bool is_foreign = false;             ///< A program for another system.
    bool lacks_tool = false;             ///< What builds or runs it is not installed.
    fs::path project_folder;             ///< Where its build runs, if not at the top.
    std::uintmax_t bytes = 0;            ///< Of a jar.
};

/// The folder's files, without litter. With `as_built`, none starts a program that would need a build.
std::vector<SourceFile> read_sources(const fs::path& folder, const host::BotView& view, bool as_built);

/// A test, an example or a tool for the build, by its path.
bool is_side_file(const fs::path& path);

/// Those of the files that are most likely where the bot starts, if nothing tells them apart.
std::vector<const SourceFile*> entry_points(const std::vector<SourceFile>& files);

/// Keeps the items that pass the test, unless none does.
template <typename Item, typename Test>
void prefer(std::vector<Item>& items, Test passes) {
    std::vector<Item> kept = items;
    std::erase_if(kept, [&](const Item& item) { return !passes(item); });
    if (!kept.empty()) {
        items = std::move(kept);
    }
}

}  // namespace seabattle::intake
