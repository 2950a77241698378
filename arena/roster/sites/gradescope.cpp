// Folders called `submission_N`, whose students are in `submission_metadata.yml`.

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <set>

#include "arena/roster/sites/piece.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

std::string text_at(const YAML::Node& map, const std::string& key) {
    const YAML::Node value = map[key];
    return value && value.IsScalar() && is_utf8(value.Scalar()) ? value.Scalar() : "";
}

Piece submission_piece(const YAML::Node& submission) {
    Piece piece{.attempt = text_at(submission, ":created_at")};
    std::set<std::string> members;
    for (const YAML::Node& submitter : submission[":submitters"]) {
        Person& person = piece.claim.people.emplace_back(
            Person{text_at(submitter, ":name"), text_at(submitter, ":email")});
        if (const std::string id = text_at(submitter, ":sid"); !is_placeholder(id)) {
            person.ids["student"] = id;
        }
        members.insert(fmt::format("{} {} {}", person.name, person.email, main_id(person)));
    }
    for (const std::string& member : members) {
        piece.author += "gradescope " + member + "\n";
    }
    return piece;
}

}  // namespace

std::map<std::string, Piece> gradescope_pieces(const fs::path& folder) {
    constexpr std::size_t most_bytes = 256 << 20;
    std::map<std::string, Piece> pieces;
    try {
        for (const YAML::Node& document :
             YAML::LoadAll(file_start(folder / "submission_metadata.yml", most_bytes))) {
            for (const auto& submission : document) {
                if (Piece piece = submission_piece(submission.second); !piece.claim.people.empty()) {
                    pieces[submission.first.as<std::string>()] = std::move(piece);
                }
            }
        }
    } catch (const YAML::Exception& error) {
        throw InputError(
            fmt::format("submission_metadata.yml cannot be read ({}); export the submissions again",
                        printable(error.what(), 120)));
    }
    return pieces;
}

}  // namespace seabattle::roster
