#include "arena/host/bot_view.hpp"

#include <unistd.h>

#include <sstream>

#include "arena/host/environment.hpp"
#include "arena/host/sandbox.hpp"

namespace seabattle::host {

BotView::BotView(model::Launch launch, std::vector<std::string> hidden)
    : FileView(launch.confined ? sandbox_view(launch, hidden)
                               : FileView({{"/", "/"}}, fs::weakly_canonical(launch.folder))),
      launch_(std::move(launch)),
      hidden_(std::move(hidden)),
      search_path_(bot_environment(launch_)["PATH"]) {}

bool BotView::has_program(const std::string& program) const {
    if (program.find('/') != std::string::npos) {
        return find(program).has_value();
    }
    std::istringstream folders(search_path_);
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (const auto file = find_file(fs::path(folder) / program);
            file && access(file->c_str(), X_OK) == 0) {
            return true;
        }
    }
    return false;
}

}  // namespace seabattle::host
