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

    /// A parameter from `least` to `most`. Throws HttpError.
    std::int64_t number(const std::string& name, std::int64_t usual, std::int64_t most,
                        std::int64_t least = 0) const;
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

/// A response that another thread will have. It is polled, so it holds up none of the server's threads, and
/// must be quick. If it has none for a while the answer is 202, and the client asks again.
struct Later {
    std::function<std::optional<Response>()> poll;
};

class BodyReader;

/// Only a request with `body_bytes` may get a BodyReader.
using Answer = std::variant<Response, std::shared_ptr<BodyReader>, Later>;

/// Takes the body of a request that was let in. If it never arrives whole, finish() is not called.
class BodyReader {
public:
    virtual ~BodyReader() = default;

    virtual void add(std::string_view bytes) = 0;
    virtual Answer finish() = 0;
};

/// Is given a request before any of its body is read, on one of several threads. It may throw an HttpError,
/// and so may a BodyReader.
using Handler = std::function<Answer(const Request&)>;

}  // namespace seabattle::site
