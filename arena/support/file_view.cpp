#include "arena/support/file_view.hpp"

#include <algorithm>
#include <deque>

namespace seabattle {

FileView FileView::of_folder(const fs::path& folder) {
    const fs::path real = fs::weakly_canonical(folder);
    return {{{real, real}}, real};
}

std::optional<fs::path> FileView::find_file(const fs::path& name) const {
    const std::optional<fs::path> real = find(name);
    std::error_code ignored;
    return real && fs::is_regular_file(*real, ignored) ? real : std::nullopt;
}

std::optional<fs::path> FileView::source_of(const fs::path& seen) const {
    const Mount* innermost = nullptr;
    for (const Mount& mount : mounts_) {
        if (is_within(seen, mount.target) &&
            (innermost == nullptr || mount.target.native().size() >= innermost->target.native().size())) {
            innermost = &mount;
        }
    }
    if (innermost == nullptr || innermost->source.empty()) {
        return std::nullopt;
    }
    return seen == innermost->target ? innermost->source
                                     : innermost->source / seen.lexically_relative(innermost->target);
}

bool FileView::leads_to_a_mount(const fs::path& seen) const {
    return std::ranges::any_of(mounts_, [&](const Mount& mount) { return is_within(mount.target, seen); });
}

FileView::Destination FileView::follow(const fs::path& name) const {
    constexpr int most_links = 40;
    fs::path seen = working_folder_;
    std::deque<fs::path> steps(name.begin(), name.end());
    for (int links = 0; !steps.empty();) {
        const fs::path step = std::move(steps.front());
        steps.pop_front();
        if (step.empty() || step == "." || step == ".." || step.is_absolute()) {
            seen = step == ".." ? seen.parent_path() : step.is_absolute() ? "/" : seen;
            continue;
        }
        seen /= step;
        const std::optional<fs::path> real = source_of(seen);
        if (!real && !leads_to_a_mount(seen)) {
            for (const fs::path& rest : steps) {
                seen /= rest;
            }
            return {.beyond = seen.lexically_normal()};
        }
        std::error_code error;
        const fs::file_status status =
            real ? fs::symlink_status(*real, error) : fs::file_status(fs::file_type::directory);
        if (fs::is_symlink(status) && ++links <= most_links) {
            const fs::path target = fs::read_symlink(*real, error);
            steps.insert(steps.begin(), target.begin(), target.end());
            seen = seen.parent_path();
        } else if (error || fs::is_symlink(status) || (!steps.empty() && !fs::is_directory(status))) {
            return {};
        }
    }
    const std::optional<fs::path> real = source_of(seen);
    return {real, real ? std::nullopt : std::optional(seen)};
}

}  // namespace seabattle
