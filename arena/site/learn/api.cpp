#include "arena/site/learn/api.hpp"

#include <md4c-html.h>

#include "arena/intake/installed.hpp"
#include "arena/site/play/in_browser.hpp"
#include "arena/support/embedded.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle {
std::span<const EmbeddedFile> manual_files();
}

namespace seabattle::site {
namespace {

Response installed_response(const intake::Context& context, const model::Settings& settings) {
    try {
        Json list = Json::array();
        for (const intake::Installed& one : intake::installed_for_bots(context.job(settings), settings)) {
            list.push_back({{"language", one.language},
                            {"name", one.name},
                            {"version", one.version},
                            {"is_library", one.is_library}});
        }
        return json_response({{"installed", list}});
    } catch (const std::exception&) {
        return HttpError(503, "this server cannot run a confined program, so it cannot say what is installed")
            .response();
    }
}

}  // namespace

Response describe_contest(const Snapshot& now) {
    const games::Game& game = *now.results.game;
    const model::Settings& settings = now.results.plan.settings;
    const auto* battleship = dynamic_cast<const games::BattleshipGame*>(&game);
    return json_response({{"rules", game.hello_rules()},
                          {"description", printable_lines(game.describe())},
                          {"battleship", battleship != nullptr ? rules_for_page(*battleship) : Json()},
                          {"match_length", settings.match_length},
                          {"move_ms", settings.move_ms},
                          {"startup_ms", settings.startup_ms},
                          {"game_ms", or_null(settings.game_ms)},
                          {"memory_mb", settings.memory_mb},
                          {"lanes", settings.lanes.value_or(0)}});
}

Response manual_page(const std::string& page) {
    const std::span<const EmbeddedFile> files = manual_files();
    const auto file = std::ranges::find(files, page + ".md", &EmbeddedFile::path);
    if (file == files.end()) {
        throw HttpError(404, "the manual has no such page");
    }
    std::string html;
    md_html(
        file->content.data(), file->content.size(),
        [](const MD_CHAR* text, MD_SIZE size, void* out) {
            static_cast<std::string*>(out)->append(text, size);
        },
        &html, MD_FLAG_TABLES | MD_FLAG_NOHTML, 0);
    return tagged(json_response({{"html", html}}));
}

Later InstalledApi::list(const intake::Context& context, const model::Settings& settings) {
    const auto is_ready = [](const std::shared_future<Response>& future) {
        return future.wait_for(host::Seconds()) == std::future_status::ready;
    };
    const std::lock_guard lock(mutex_);
    const host::Instant now = std::chrono::steady_clock::now();
    if (!latest_.valid() || (is_ready(latest_) && now - asked_at_ > std::chrono::minutes(5))) {
        asked_at_ = now;
        latest_ = std::async(std::launch::async, installed_response, context, settings);
    }
    return {[future = latest_, is_ready] {
        return is_ready(future) ? std::optional(future.get()) : std::nullopt;
    }};
}

}  // namespace seabattle::site
