// Requests and responses as the site sees them, with nothing of the library that carries them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "protocol/json_fwd.hpp"

namespace seabattle::site {

using Headers = std::map<std::string, std::string>;

/// All of it is untrusted.
struct Request {
    std::string method;             ///< HEAD comes as GET.
    std::vector<std::string> path;  ///< Its parts, decoded.
    std::map<std::string, std::string> query;
    Headers headers;                          ///< Their names in lower case.
    std::optional<std::uint64_t> body_bytes;  ///< If it says so beforehand.
    std::string local_address;                ///< At which it reached this machine.

    std::optional<std::string> header(const std::string& name) const;

    /// Nothing for an empty one, too.
    std::optional<std::string> parameter(const std::string& name) const;

    /// A parameter from 0 to `most`. Throws HttpError.
    std::int64_t number(const std::string& name, std::int64_t usual, std::int64_t most) const;
};

struct Response {
    Response() = default;
    Response(int code, const std::string& type, std::string content);

    int status = 200;
    Headers headers;
    std::shared_ptr<const std::string> body;  ///< Shared, as hundreds of viewers may be sent the same.
};

Response json_response(const Json& json, int status = 200);

/// A download. `file` must be plain ASCII, with no quote.
Response attachment(const std::string& file, const std::string& type, std::string content);

/// With an ETag, by which a viewer who has it already is sent nothing.
Response tagged(Response response);

/// Is answered as `{"error": message}`.
class HttpError : public std::runtime_error {
public:
    HttpError(int status, const std::string& message, Headers headers = {})
        : std::runtime_error(message), status_(status), headers_(std::move(headers)) {}

    Response response() const;

private:
    int status_;
    Headers headers_;
};

/// Takes the body of a request that was let in. If it never arrives whole, finish() is not called.
class BodyReader {
public:
    virtual ~BodyReader() = default;

    virtual void add(std::string_view bytes) = 0;
    virtual Response finish() = 0;
};

/// Is given a request before any of its body is read, on one of several threads. It may throw an HttpError,
/// and so may a BodyReader, which only a request with `body_bytes` may get.
using Answer = std::variant<Response, std::shared_ptr<BodyReader>>;
using Handler = std::function<Answer(const Request&)>;

}  // namespace seabattle::site
