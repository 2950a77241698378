#include "arena/intake/working_copy.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "arena/intake/languages.hpp"
#include "arena/intake/own_files.hpp"
#include "arena/intake/relocation.hpp"
#include "arena/store/bot_folder.hpp"
#include "arena/store/database.hpp"
#include "arena/support/hash.hpp"
#include "arena/support/pattern.hpp"

namespace seabattle::intake {
namespace {

/// Whatever is too large to copy, or is no part of the bot although it needs it, becomes a link.
class Copier {
public:
    Copier(const model::Launch& launch, fs::path copies)
        : copies_(std::move(copies)), code_(fmt::format("{} {}", launch.command, launch.env)) {}

    void copy_file(const fs::path& file, const fs::path& target, bool is_code) {
        code_ +=
            is_code && code_.size() < most_code_bytes ? file_start(fs::canonical(file), most_code_bytes) : "";
        if (const std::uintmax_t size = fs::file_size(file);
            (size <= bytes_left_ || is_code) && --files_left_ >= 0 && access(file.c_str(), R_OK) == 0) {
            bytes_left_ -= std::min(size, bytes_left_);
            copy_plain_file(file, target);
            fs::permissions(target, fs::status(file).permissions());
        } else {
            fs::create_symlink(file, target);
        }
    }

    void copy_folder(const fs::path& folder, const fs::path& target) {
        fs::create_directories(target);
        for (const fs::path& entry : entries_of(folder)) {
            const std::string name = entry.filename();
            std::error_code ignored;
            if (name.starts_with('.') || name == "__pycache__" || name == "results" ||
                is_within(copies_, entry) || store::Database::exists(entry)) {
                passed_over_.emplace_back(entry, target / name);
            } else if (fs::is_regular_file(entry, ignored)) {
                copy_file(entry, target / name, is_source(entry));
            } else if (fs::is_directory(fs::symlink_status(entry, ignored)) && name != "node_modules" &&
                       files_left_ > 0 && !fs::exists(entry / "pyvenv.cfg", ignored)) {
                copy_folder(entry, target / name);
            } else {
                fs::create_symlink(entry, target / name);
            }
        }
    }

    void consider_all_in(const fs::path& folder, const fs::path& target) {
        for (const fs::path& entry : entries_of(folder)) {
            passed_over_.emplace_back(entry, target / entry.filename());
        }
    }

    bool looks_above() const {
        return has_pattern(code_, R"(\.\.[/"']|\.parent\.parent|\.parents\[|dirname\(\S*dirname)");
    }

    /// A source that comes along may name more.
    void bring_what_is_named() {
        for (std::size_t known = 0; std::exchange(known, code_.size()) < code_.size();) {
            std::erase_if(passed_over_, [&](const std::pair<fs::path, fs::path>& one) {
                const auto& [entry, target] = one;
                std::error_code ignored;
                if (is_within(copies_, entry) || fs::exists(fs::symlink_status(target, ignored))) {
                    return true;
                }
                if (!is_named(entry.filename())) {
                    return false;
                }
                fs::is_regular_file(entry, ignored) ? copy_file(entry, target, is_source(entry))
                                                    : fs::create_symlink(entry, target);
                return true;
            });
        }
    }

private:
    static constexpr std::size_t most_code_bytes = 8 << 20;

    /// `weights` stands for `weights_3.npy`, as a bot may work out the rest.
    bool is_named(const std::string& name) const {
        const std::string stem =
            name.substr(0, name.find_last_not_of("_-", name.find_first_of(".0123456789", 1) - 1) + 1);
        const bool is_for_node = name == "node_modules" || name == "package.json";
        return is_for_node ? code_.find("node") != std::string::npos : name != "results" && has_word(stem);
    }

    bool has_word(const std::string& word) const {
        const auto is_letter = [&](std::size_t at) {
            return at < code_.size() && std::isalpha(static_cast<unsigned char>(code_[at])) != 0;
        };
        std::size_t at = code_.find(word);
        while (at != std::string::npos && (is_letter(at - 1) || is_letter(at + word.size()))) {
            at = code_.find(word, at + 1);
        }
        return at != std::string::npos && !word.empty();
    }

    fs::path copies_;
    std::string code_;
    std::uintmax_t bytes_left_ = store::max_bot_bytes;
    int files_left_ = store::max_bot_files;
    std::vector<std::pair<fs::path, fs::path>> passed_over_;  ///< Each with where it would go.
};

}  // namespace

void play_from_copy(model::Entrant& bot, const Candidate& candidate, const fs::path& copies) {
    if (!candidate.hand_in || candidate.needs_copy() || bot.launch.confined) {
        return;
    }
    const fs::path named = candidate.hand_in->path;
    const fs::path real = fs::canonical(named);
    const fs::path folder = candidate.owns_folder ? real : real.parent_path();
    const fs::path above = copies / random_token().substr(0, 8);
    const fs::path target = above / (folder.has_filename() ? folder.filename() : "root");
    fs::create_directories(target);
    make_private(copies);
    Copier copier(bot.launch, copies);
    if (candidate.owns_folder) {
        copier.copy_folder(folder, target);
    } else {
        copier.copy_file(real, target / real.filename(), true);
        copier.consider_all_in(folder, target);
    }
    copier.bring_what_is_named();
    if (copier.looks_above()) {
        copier.consider_all_in(folder.parent_path(), above);
        copier.bring_what_is_named();
    }
    bot = moved(bot, named, candidate.owns_folder ? target : target / real.filename());
    // It may have been edited since it was admitted.
    bot.hash.clear();
    bot.data.clear();
    record_code(bot);
    if (candidate.owns_folder) {
        record_data(bot, !candidate.manifest.build.empty());
    }
}

}  // namespace seabattle::intake
