#include "arena/site/uploads.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>

#include "arena/site/site_file.hpp"
#include "arena/store/folder_lock.hpp"
#include "arena/store/stored_json.hpp"
#include "arena/support/described.hpp"
#include "arena/support/times.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {

// The fields that are stored and shown as they are.
BOOST_DESCRIBE_STRUCT(Upload, (), (name, file, bytes, problems, warnings, build_output, version, unchanged))

namespace {

constexpr int upload_format = 1;
constexpr const char* input_name = "input.jsonl";
constexpr std::array<std::string_view, 4> upload_states{"queued", "checking", "accepted", "rejected"};

void write_upload(const fs::path& folder, const Upload& upload) {
    Json json{{"format", upload_format}};
    json.update(upload_json(upload));
    json["twins"] = upload.twins;
    write_file(folder / "upload.json", json_text(json, 1) + "\n", Readers::owner);
    sync_to_disk(folder);
}

Upload read_upload(const fs::path& file, std::int64_t id) {
    Upload upload{id};
    store::read_stored_json(file, upload_format, [&](const Json& json) {
        const auto* state = std::ranges::find(upload_states, json.at("state").get<std::string>());
        const std::optional<std::time_t> received = parse_time(json.at("received"));
        read_described(json, upload);
        if (state == upload_states.end() || !received || upload.file.find('/') != std::string::npos) {
            throw InputError(printable(file.string()) + " is damaged: it has no proper state, time or file");
        }
        upload.state = static_cast<UploadState>(state - upload_states.begin());
        upload.received = *received;
        upload.faults = json.value("faults", Json::array());
        json.at("twins").get_to(upload.twins);
    });
    return upload;
}

}  // namespace

Json upload_json(const Upload& upload) {
    // The nulls hold the places of fields that follow.
    Json json{{"id", upload.id},
              {"name", nullptr},
              {"file", nullptr},
              {"bytes", nullptr},
              {"received", utc_text(upload.received)},
              {"state", upload_states[static_cast<int>(upload.state)]}};
    json.update(described_json(upload));
    json["faults"] = upload.faults;
    return json;
}

void read_uploads(const fs::path& ladder, std::map<std::int64_t, Upload>& uploads) {
    for (const fs::path& entry : entries_of(ladder / "site" / "uploads")) {
        const auto id = parse_number<std::int64_t>(entry.filename().string());
        if (id && (!uploads.contains(*id) || !uploads.at(*id).is_settled())) {
            uploads[*id] = read_upload(entry / "upload.json", *id);
        }
    }
}

fs::path upload_input_file(const fs::path& ladder, std::int64_t id) {
    return ladder / "site" / "uploads" / std::to_string(id) / input_name;
}

// The file has a folder to itself, as a lone bot.json stands for all that lies beside it.
UploadDraft::UploadDraft(const fs::path& parent, const std::string& file)
    : scratch_(parent), path_(scratch_.path() / "upload" / "files" / file) {
    fs::create_directories(path_.parent_path());
    file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644));
    if (!file_) {
        throw_errno("cannot write " + printable(path_.string()));
    }
}

void UploadDraft::add(std::string_view bytes) const {
    if (!file_.write_all(bytes)) {
        throw_errno("cannot write " + printable(path_.string()));
    }
}

UploadFolder::UploadFolder(const fs::path& ladder)
    : folder_(normal_path(make_site_folder(ladder) / "uploads")) {
    store::make_writable_folder(folder_);
    try {
        lock_ = store::lock_results_folder(folder_);
    } catch (const store::FolderInUse&) {
        throw InputError(fmt::format("another seabattle is serving {}; stop it, or give this one --view-only",
                                     printable(ladder.string())));
    }
    sync_to_disk(folder_.parent_path());
    sync_to_disk(ladder);
    for (const fs::path& entry : entries_of(folder_)) {
        if (entry.filename().string().starts_with("seabattle-")) {
            fs::remove_all(entry);
        }
    }
}

fs::path UploadFolder::file_of(const Upload& upload) const {
    return folder_ / std::to_string(upload.id) / "files" / upload.file;
}

void UploadFolder::keep(const UploadDraft& draft, const Upload& upload) const {
    const fs::path whole = draft.scratch_.path() / "upload";
    sync_to_disk(draft.path_);
    sync_to_disk(draft.path_.parent_path());
    write_upload(whole, upload);
    fs::rename(whole, folder_ / std::to_string(upload.id));
    sync_to_disk(folder_);
}

void UploadFolder::save_verdict(const Upload& upload, const std::string& input) const {
    if (!input.empty()) {
        write_file(folder_ / std::to_string(upload.id) / input_name, input, Readers::owner);
    }
    write_upload(folder_ / std::to_string(upload.id), upload);
}

void UploadFolder::delete_file(const Upload& upload) const {
    std::error_code ignored;
    fs::remove_all(file_of(upload).parent_path(), ignored);
    fs::remove(folder_ / std::to_string(upload.id) / input_name, ignored);
}

}  // namespace seabattle::site
