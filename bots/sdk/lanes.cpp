#include "bots/sdk/lanes.hpp"

#include <vector>

#include "protocol/text.hpp"

namespace seabattle::sdk {
namespace {

class LanesResponder : public Responder {
public:
    LanesResponder(ResponderFactory make_responder, Lanes lanes)
        : make_responder_(std::move(make_responder)),
          lanes_(lanes.count > 0 ? lanes.count
                                 : throw std::invalid_argument("a bot offers one lane or more")) {}

    void respond(std::string_view type, const Value& message, std::string& reply) override {
        if (type == "batch") {
            answer_batch(message["messages"], reply);
            return;
        }
        pass_on(lanes_.front(), type, message, reply);
        if (type == "hello") {
            const std::size_t inside = reply.find('{') + 1;
            const bool is_empty = trimmed(std::string_view(reply).substr(inside)).starts_with('}');
            reply.insert(inside, "\"lanes\":" + std::to_string(lanes_.size()) + (is_empty ? "" : ","));
        }
    }

private:
    void pass_on(std::unique_ptr<Responder>& lane, std::string_view type, const Value& message,
                 std::string& reply) {
        if (type == "hello") {
            lane.reset();
            lane = make_responder_();
        }
        if (lane) {
            lane->respond(type, message, reply);
        }
    }

    void answer_batch(const Value& messages, std::string& reply) {
        reply += R"({"replies":[)";
        for (std::size_t index = 0, count = messages.size(); index < count; ++index) {
            const Value message = messages.at(index);
            entry_.clear();
            try {
                pass_on(lanes_.at(message["lane"].integer()), message["type"].text(), message, entry_);
            } catch (const Unsupported& why) {
                entry_ = why.reply();
            }
            if (!entry_.empty()) {
                reply += entry_;
                reply += ',';
            }
        }
        if (reply.back() == ',') {
            reply.pop_back();
        }
        reply += "]}";
    }

    ResponderFactory make_responder_;
    std::vector<std::unique_ptr<Responder>> lanes_;
    std::string entry_;
};

}  // namespace

std::unique_ptr<Responder> lanes_responder(ResponderFactory make_responder, Lanes lanes) {
    return std::make_unique<LanesResponder>(std::move(make_responder), lanes);
}

}  // namespace seabattle::sdk
