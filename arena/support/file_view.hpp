// The part of the file system that untrusted names may lead to. A name is followed step by step, links too,
// and nothing beyond the view is ever touched: so no answer can tell what lies there.
#pragma once

#include <optional>
#include <vector>

#include "arena/support/files.hpp"

namespace seabattle {

class FileView {
public:
    /// A real file or folder, `source`, that is seen at `target`. Both are absolute and normal.
    struct Mount {
        fs::path target;
        fs::path source;  ///< Empty for one that covers what is there.
    };

    /// Relative names start at `working_folder`, as it is seen.
    FileView(std::vector<Mount> mounts, fs::path working_folder)
        : mounts_(std::move(mounts)), working_folder_(std::move(working_folder)) {}

    /// Of that folder alone.
    static FileView of_folder(const fs::path& folder);

    /// The real path of what the name leads to, which is no link. Nothing if it is missing or out of sight.
    std::optional<fs::path> find(const fs::path& name) const { return follow(name).real; }
    /// The same, if it is a plain file.
    std::optional<fs::path> find_file(const fs::path& name) const;
    /// Where the name points once it has left the view, whether or not anything is there.
    std::optional<fs::path> beyond(const fs::path& name) const { return follow(name).beyond; }

private:
    struct Destination {
        std::optional<fs::path> real;
        std::optional<fs::path> beyond;
    };

    Destination follow(const fs::path& name) const;
    std::optional<fs::path> source_of(const fs::path& seen) const;
    bool leads_to_a_mount(const fs::path& seen) const;

    std::vector<Mount> mounts_;
    fs::path working_folder_;
};

}  // namespace seabattle
