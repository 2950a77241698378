#include "arena/site/web_files.hpp"

#include "arena/support/embedded.hpp"
#include "arena/support/files.hpp"

namespace seabattle {
std::span<const EmbeddedFile> site_web_files();
}

namespace seabattle::site {

WebFiles::WebFiles(const std::string& home) {
    const std::map<std::string, std::string> types{
        {".html", "text/html"}, {".css", "text/css"}, {".js", "text/javascript"}};
    for (const EmbeddedFile& file : site_web_files()) {
        const fs::path name = file.path;
        Response response =
            tagged({200, types.at(name.extension()) + "; charset=utf-8", std::string(file.content)});
        response.headers["Cache-Control"] = "no-cache";
        const std::string address = name.extension() == ".html" ? name.stem() : name;
        files_[name == home ? std::vector<std::string>() : std::vector{address}] = std::move(response);
    }
}

Response WebFiles::at(const Request& request) const {
    if (request.method != "GET") {
        throw HttpError(405, "this address takes only GET, HEAD", {{"Allow", "GET, HEAD"}});
    }
    const auto found = files_.find(request.path);
    return found != files_.end() ? found->second : throw HttpError(404, "there is nothing at this address");
}

}  // namespace seabattle::site
