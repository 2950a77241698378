#include "arena/formats/ladder/keeper.hpp"

#include "arena/formats/ladder/run.hpp"

namespace seabattle::formats {

LadderKeeper::LadderKeeper(const intake::Context& context, fs::path folder, int jobs,
                           const std::optional<contest::Scorekeeper>& scores)
    : context_(context),
      folder_(std::move(folder)),
      jobs_(jobs),
      last_error_(context.listener, "the ladder cannot play"),
      scores_(scores),
      player_(context.stop, [this](const StopToken& stop) {
          return std::chrono::milliseconds(last_error_.attempt([&] { play_if_due(stop); }) ? 200 : 3'000);
      }) {}

std::string LadderKeeper::entries_stamp() const {
    std::string stamp;
    for (const store::Submission& bot : context_.submissions.latest()) {
        stamp.append(bot.name).append("@").append(std::to_string(bot.version)).append(" ");
    }
    return stamp;
}

void LadderKeeper::play_if_due(const StopToken& stop) {
    const std::string entries = entries_stamp();
    if (entries == entries_when_done_ && store::Database::stamp(folder_) == folder_when_done_) {
        return;
    }
    entries_when_done_.reset();
    const contest::Standings standings =
        continue_ladder({context_.host, context_.submissions, stop, context_.listener}, folder_, jobs_,
                        {scores_, [&] { return entries_stamp() != entries; }});
    if (standings.results.plan.complete) {
        entries_when_done_ = entries;
        folder_when_done_ = store::Database::stamp(folder_);
    }
    if (standings.write_failure) {
        std::rethrow_exception(standings.write_failure);
    }
}

}  // namespace seabattle::formats
