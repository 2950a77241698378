// A small JSON file in the private folder in which a tournament keeps what belongs to its site.
#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "arena/store/folder_lock.hpp"
#include "arena/store/stored_json.hpp"
#include "protocol/json.hpp"

namespace seabattle::site {

inline fs::path make_site_folder(const fs::path& results) {
    store::make_writable_folder(results / "site");
    make_private(results / "site");
    return results / "site";
}

/// `Content` has a `file` name, a `format`, and from_json() and to_json(). It is as it is made while there is
/// no file. Any number of processes and threads may use it at once.
template <typename Content>
class SiteFile {
public:
    explicit SiteFile(fs::path results) : results_(std::move(results)) {}

    /// As the file is now.
    std::shared_ptr<const Content> read() const {
        const std::optional<std::string> stamp = file_stamp(path());
        if (!stamp && errno != EACCES) {
            return std::make_shared<Content>();
        }
        const std::lock_guard lock(mutex_);
        if (!stamp || stamp != stamp_) {
            store::read_stored_json(path(), Content::format, [&](const Json& json) {
                content_ = std::make_shared<Content>(Content::from_json(json));
            });
            stamp_ = stamp;
        }
        return content_;
    }

    /// Nothing is changed if `edit` throws.
    void change(const std::function<void(Content&)>& edit) const {
        const fs::path folder = make_site_folder(results_);
        const Descriptor lock = store::wait_for_folder(folder);
        Content content = *read();
        edit(content);
        Json json{{"format", Content::format}};
        json.update(content.to_json());
        write_file(path(), json_text(json, 1) + "\n", Readers::owner);
        sync_to_disk(folder);
    }

private:
    fs::path path() const { return results_ / "site" / Content::file; }

    fs::path results_;
    mutable std::mutex mutex_;
    mutable std::optional<std::string> stamp_;
    mutable std::shared_ptr<const Content> content_;
};

}  // namespace seabattle::site
