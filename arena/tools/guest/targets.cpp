#include "arena/tools/guest/targets.hpp"

#include <boost/asio/post.hpp>

namespace seabattle::tools {

Fleet Targets::of_game(int number) {
    const auto drawing = [&](int game) {
        return [&sampler = sampler_, random = Random(seeds_.setup(game).seed)]() mutable {
            return sampler.uniform(random);
        };
    };
    Fleet fleet = number == next_number_ ? next_.get() : drawing(number)();
    next_number_ = number + 1;
    std::packaged_task<Fleet()> task(drawing(next_number_));
    next_ = task.get_future();
    boost::asio::post(pool_, [task = std::move(task)]() mutable { task(); });
    return fleet;
}

}  // namespace seabattle::tools
