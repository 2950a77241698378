#include "arena/site/uploads_api.hpp"

#include <fmt/format.h>

#include "arena/support/times.hpp"
#include "protocol/json.hpp"

namespace seabattle::site {
namespace {

constexpr std::size_t most_uploads_listed = 50;

template <typename Work>
auto with_refusals_as_statuses(const Work& work) {
    try {
        return work();
    } catch (const UploadRefused& refusal) {
        constexpr std::array statuses{400, 403, 413, 429, 503, 507};
        throw HttpError(
            statuses[static_cast<int>(refusal.cause)], refusal.what(),
            refusal.wait > 0 ? Headers{{"Retry-After", std::to_string(refusal.wait)}} : Headers());
    }
}

Json upload_for(const Visitor& visitor, const Upload& upload) {
    Json json = upload_json(upload);
    if (visitor.is_organiser() && !upload.twins.empty()) {
        json["warnings"].push_back(upload.twins);
    }
    return json;
}

class UploadReader : public BodyReader {
public:
    UploadReader(Inbox& inbox, const std::string& name, const std::string& file, std::uint64_t bytes)
        : transfer_(inbox, name, file, bytes) {}

    void add(std::string_view bytes) override { transfer_.add(bytes); }

    Response finish() override {
        const Upload upload = with_refusals_as_statuses([&] { return transfer_.finish(); });
        Response response = json_response(upload_json(upload), 202);
        response.headers["Location"] = std::to_string(upload.id);
        return response;
    }

private:
    Inbox::Transfer transfer_;
};

void require_place_on_ladder(const UploadsApi& api) {
    if (!api.now.results.plan.open_entry) {
        throw HttpError(404, "only a ladder takes uploads");
    }
    api.visitor.require_token();
}

void require_uploads_open(const UploadsApi& api) {
    if (api.ladder == nullptr) {
        throw HttpError(403, "this site only shows the ladder, and takes no uploads");
    }
    with_refusals_as_statuses([&] { api.ladder->require_open(api.now.results.plan, api.visitor.name); });
}

}  // namespace

Answer UploadsApi::put(const Request& request, const std::string& file) const {
    require_place_on_ladder(*this);
    if (visitor.role != Role::entrant) {
        throw HttpError(403,
                        "the organiser's token belongs to no bot; use an entrant's, or `seabattle submit`");
    }
    require_uploads_open(*this);
    if (!request.body_bytes) {
        throw HttpError(411, "an upload needs a Content-Length, so send a file and not a stream");
    }
    return with_refusals_as_statuses([&] {
        return std::make_shared<UploadReader>(ladder->inbox(), visitor.name, file, *request.body_bytes);
    });
}

Response UploadsApi::get(const std::string& id) const {
    require_place_on_ladder(*this);
    const std::optional<std::int64_t> number = parse_number<std::int64_t>(id);
    const std::optional<Upload> upload =
        number && ladder != nullptr ? ladder->inbox().find(*number) : std::nullopt;
    if (!upload || (!visitor.is_organiser() && upload->name != visitor.name)) {
        throw HttpError(404, fmt::format("you have no upload with the id \"{}\"", printable(id, 30)));
    }
    return json_response(upload_for(visitor, *upload));
}

Response UploadsApi::list() const {
    require_place_on_ladder(*this);
    Json json{{"closed", nullptr},           {"deadline", nullptr},       {"max_upload_mb", nullptr},
              {"uploads_per_hour", nullptr}, {"troubles", Json::array()}, {"submissions", Json::array()}};
    try {
        require_uploads_open(*this);
    } catch (const HttpError& refusal) {
        json["closed"] = refusal.what();
    }
    if (ladder != nullptr) {
        const UploadLimits& limits = ladder->inbox().limits();
        json["deadline"] = limits.deadline ? Json(utc_text(*limits.deadline)) : Json();
        json["max_upload_mb"] = limits.megabytes;
        json["uploads_per_hour"] = limits.per_hour;
        json["troubles"] = visitor.is_organiser() ? Json(ladder->errors()) : Json::array();
        const auto whose = visitor.is_organiser() ? std::nullopt : std::optional(visitor.name);
        for (const Upload& upload : ladder->inbox().latest(whose, most_uploads_listed)) {
            json["submissions"].push_back(upload_for(visitor, upload));
        }
    }
    return tagged(json_response(json));
}

}  // namespace seabattle::site
