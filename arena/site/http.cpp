#include "arena/site/http.hpp"

#include "arena/support/hash.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {

std::optional<std::string> Request::header(const std::string& name) const {
    return headers.contains(name) ? std::optional(headers.at(name)) : std::nullopt;
}

std::optional<std::string> Request::parameter(const std::string& name) const {
    return query.contains(name) && !query.at(name).empty() ? std::optional(query.at(name)) : std::nullopt;
}

std::int64_t Request::number(const std::string& name, std::int64_t usual, std::int64_t most,
                             std::int64_t least) const {
    const std::optional<std::string> given = parameter(name);
    const std::int64_t number = given ? parse_number<std::int64_t>(*given).value_or(-1) : usual;
    if (number < least || number > most) {
        throw HttpError(
            400, name + " must be a whole number from " + with_commas(least) + " to " + with_commas(most));
    }
    return number;
}

Response::Response(int code, const std::string& type, std::string content)
    : status(code),
      headers{{"Content-Type", type},
              {"Cache-Control", "no-store"},
              {"X-Content-Type-Options", "nosniff"},
              {"Cross-Origin-Resource-Policy", "same-origin"},
              {"Referrer-Policy", "same-origin"},
              {"Content-Security-Policy",
               "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; "
               "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"}},
      body(std::make_shared<std::string>(std::move(content))) {}

Response json_response(const Json& json, int status) {
    return {status, "application/json", json_text(json) + "\n"};
}

Response attachment(const std::string& file, const std::string& type, std::string content) {
    Response response(200, type, std::move(content));
    response.headers["Content-Disposition"] = "attachment; filename=\"" + file + "\"";
    return response;
}

Response tagged(Response response) {
    // Weak, as a proxy that compresses would make it so.
    response.headers["ETag"] = "W/\"" + hash_text(*response.body).substr(0, 32) + "\"";
    return response;
}

Response HttpError::response() const {
    Response response = json_response({{"error", what()}}, status_);
    response.headers.insert(headers_.begin(), headers_.end());
    return response;
}

}  // namespace seabattle::site
