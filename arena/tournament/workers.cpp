#include "arena/tournament/workers.hpp"

#include "arena/model/match_record.hpp"
#include "arena/tournament/worker_pool.hpp"

namespace seabattle::tournament {

void for_each_index(const host::Job& job, std::size_t count, int jobs,
                    const std::function<void(const host::Job& job, std::size_t index)>& task,
                    const std::function<void()>& meanwhile) {
    run_workers<model::MatchRecord>(job, {.to = static_cast<std::int64_t>(count),
                                          .jobs = jobs,
                                          .play =
                                              [&](const host::Job& own, std::int64_t index) {
                                                  task(own, index);
                                                  return model::MatchRecord();
                                              },
                                          .take =
                                              [&](std::vector<model::MatchRecord>& /*finished*/) {
                                                  meanwhile();
                                                  return true;
                                              }});
}

}  // namespace seabattle::tournament
