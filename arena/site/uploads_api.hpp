// A ladder's uploads: taking one, and saying what became of it.
#pragma once

#include "arena/site/ladder_visit.hpp"

namespace seabattle::site {

/// Throws HttpError unless the request brings one whole file.
std::uint64_t upload_bytes(const Request& request);

Answer put_upload(const LadderVisit& visit, const Request& request, const std::string& file);
Response get_upload(const LadderVisit& visit, const std::string& id);
Response get_upload_input(const LadderVisit& visit, const std::string& id);

/// An entrant's own or, for the organiser, everybody's; the terms; and whether more can be sent.
Response list_uploads(const LadderVisit& visit, const Request& request);

}  // namespace seabattle::site
