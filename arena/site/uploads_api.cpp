#include "arena/site/uploads_api.hpp"

#include <fmt/format.h>

#include <set>

#include "arena/intake/stored_bots.hpp"
#include "protocol/json.hpp"

namespace seabattle::site {
namespace {

Json upload_for(const Visitor& visitor, const Upload& upload) {
    Json json = upload_json(upload);
    if (visitor.is_organiser() && !upload.twins.empty()) {
        json["warnings"].push_back(upload.twins);
    }
    return json;
}

class UploadReader : public BodyReader {
public:
    UploadReader(RunningLadder& ladder, const std::string& name, const std::string& file, std::uint64_t bytes)
        : ladder_(ladder), name_(name), transfer_(ladder.inbox(), name, file, bytes) {}

    void add(std::string_view bytes) override { transfer_.add(bytes); }

    Answer finish() override {
        const Upload upload = with_refusals_as_statuses([&] {
            ladder_.require_open(name_, true);
            return transfer_.finish();
        });
        Response response = json_response(upload_json(upload), 202);
        response.headers["Location"] = std::to_string(upload.id);
        return response;
    }

private:
    RunningLadder& ladder_;
    std::string name_;
    Inbox::Transfer transfer_;
};

Json why_closed(const LadderVisit& visit) {
    try {
        with_refusals_as_statuses([&] { visit.ladder().require_open(visit.visitor.link, false); });
    } catch (const HttpError& refusal) {
        return refusal.what();
    }
    return nullptr;
}

/// However many others have come since, each entrant's latest is among them.
Json latest_uploads(const LadderVisit& visit, const Request& request) {
    const std::size_t most = request.number("limit", 50, 100'000);
    const std::optional<std::string> asked =
        visit.visitor.is_organiser() ? request.parameter("name") : std::nullopt;
    const std::vector<std::string> whose =
        asked ? visit.site.context.submissions.names_of(*asked) : visit.visitor.names;
    std::vector<Upload> uploads;
    std::set<std::string> seen;
    visit.site.uploads.for_each([&](const Upload& upload) {
        if ((whose.empty() || std::ranges::count(whose, upload.name) > 0) &&
            (seen.insert(upload.name).second || uploads.size() < most)) {
            uploads.push_back(upload);
        }
    });
    Json list = Json::array();
    for (const Upload& upload : uploads) {
        list.push_back(upload_for(visit.visitor, upload));
    }
    return list;
}

Upload own_upload(const LadderVisit& visit, const std::string& id) {
    const std::optional<std::int64_t> number = parse_number<std::int64_t>(id);
    std::optional<Upload> found;
    visit.site.uploads.for_each([&](const Upload& upload) {
        if (upload.id == number && (visit.visitor.is_organiser() || visit.visitor.goes_by(upload.name))) {
            found = upload;
        }
    });
    if (!found) {
        throw HttpError(404, fmt::format("you have no upload with the id \"{}\"", printable(id, 30)));
    }
    return *found;
}

}  // namespace

std::uint64_t upload_bytes(const Request& request) {
    if (request.header("content-range")) {
        throw HttpError(400,
                        "an upload cannot be sent in parts, so send the whole file with no Content-Range");
    }
    if (!request.body_bytes) {
        throw HttpError(411, "an upload needs a Content-Length, so send a file and not a stream");
    }
    return *request.body_bytes;
}

Answer put_upload(const LadderVisit& visit, const Request& request, const std::string& file) {
    if (visit.visitor.role != Role::entrant) {
        throw HttpError(403,
                        "the organiser's token belongs to no bot; use an entrant's, or `seabattle submit`");
    }
    return with_refusals_as_statuses([&] {
        visit.ladder().require_open(visit.visitor.link, true);
        return std::make_shared<UploadReader>(visit.ladder(), visit.visitor.link, file,
                                              upload_bytes(request));
    });
}

Response get_upload(const LadderVisit& visit, const std::string& id) {
    return json_response(upload_for(visit.visitor, own_upload(visit, id)));
}

Response get_upload_input(const LadderVisit& visit, const std::string& id) {
    const fs::path file = upload_input_file(visit.now.database.folder(), own_upload(visit, id).id);
    if (!file_stamp(file)) {
        throw HttpError(
            404, "an upload's input is kept only if the bot failed in play, and only until the next upload");
    }
    return attachment("input.jsonl", "text/plain; charset=utf-8", read_file(file));
}

Response list_uploads(const LadderVisit& visit, const Request& request) {
    const std::shared_ptr<const Terms> terms = visit.site.terms.read();
    const RunningLadder* ladder = visit.site.ladder;
    const std::string& name = visit.visitor.name;
    Json json{{"closed", why_closed(visit)},
              {"deadline", time_json(terms->deadline_of(visit.visitor.names))},
              {"max_upload_mb", terms->max_upload_mb},
              {"uploads_per_hour", terms->uploads_per_hour},
              {"quota_mb", terms->quota_mb},
              {"practice_per_hour", terms->practice_per_hour},
              {"url", visit.site.invites.read()->url},
              {"view_only", ladder == nullptr},
              {"troubles",
               ladder != nullptr && visit.visitor.is_organiser() ? Json(ladder->errors()) : Json::array()},
              {"submissions", latest_uploads(visit, request)}};
    if (!visit.visitor.is_organiser()) {
        const store::Submissions& store = visit.site.context.submissions;
        const std::string waiting = ladder == nullptr ? "" : ladder->why_waiting(name);
        const std::vector<store::Submission> versions = store.versions_of(name);
        json["waiting"] = text_or_null(waiting);
        const std::vector<model::ExcludedBot> refused =
            versions.empty() ? intake::never_accepted(store) : std::vector<model::ExcludedBot>();
        const auto refusal = std::ranges::find(refused, name, &model::ExcludedBot::name);
        json["refused"] = refusal == refused.end() ? Json() : Json(printable(refusal->cause, 500));
        json["stored_bytes"] = store.bytes_of(name);
        json["current"] = versions.empty() ? Json() : Json(store::current_among(versions).version);
        json["versions"] = Json::array();
        std::ranges::transform(versions, std::back_inserter(json["versions"]), &store::Submission::version);
    }
    return tagged(json_response(json));
}

}  // namespace seabattle::site
