#include "arena/intake/diagnosis.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>
#include <sstream>
#include <utility>

#include "arena/intake/fault_finding.hpp"
#include "arena/matches/seat.hpp"
#include "arena/support/reply.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

constexpr std::string_view flush_cure =
    "it forgot to flush: its reply came only when its input ended. Flush stdout after every line (Python: "
    "print(..., flush=True); C++: std::endl; Java: System.out.flush()), and read one line at a time";

constexpr std::string_view no_bot_text =
    "it does not speak the bot protocol, and looks like a game for a person at a console. A bot shows no "
    "board "
    "and asks nothing: it reads each message as a line of JSON, and answers with one. Begin from a starter, "
    "which does that already, and move your way of aiming into it";

std::string with_future_additions(const std::string& lines) {
    std::string changed;
    std::istringstream stream(lines);
    for (std::string line; std::getline(stream, line);) {
        Json message = Json::parse(line);
        if (message["type"] == "new_game") {
            changed += "{\"type\":\"weather_report\",\"wind\":7}\n";
        }
        message["added_later"] = {{"note", "ignore me"}, {"values", {1, 2.5, nullptr}}};
        if (message.contains("events")) {
            message["events"].push_back({{"event", "gull_sighted"}, {"count", 3}});
        }
        changed += json_text(message) + "\n";
    }
    return changed;
}

std::string said_by(host::Process& process) {
    return process.stderr_text().ending(16 << 10);
}

std::string request_type(const std::string& request) {
    const Json message = Json::parse(request, nullptr, false);
    return message.is_object() ? message.value("type", "") : "";
}

}  // namespace

matches::BotHooks Diagnoser::hooks(matches::BotHooks inner, bool add_unknown_fields) {
    add_unknown_fields_ = add_unknown_fields;
    matches::BotHooks hooks = inner;
    hooks.sending = [this, next = std::move(inner.sending)](std::string& lines) {
        on_request(lines);
        if (next) {
            next(lines);
        }
    };
    hooks.screen = [this](std::string_view line) { return screen(line); };
    hooks.offended = [this, next = std::move(inner.offended)](host::BotProcess& bot, const Foul& foul) {
        on_offence(bot, foul);
        if (next) {
            next(bot, foul);
        }
    };
    hooks.ended = [this, next = std::move(inner.ended)](host::Process& process, const Foul* foul) {
        on_exit(process, foul);
        if (next) {
            next(process, foul);
        }
    };
    return hooks;
}

void Diagnoser::on_request(std::string& lines) {
    if (add_unknown_fields_) {
        lines = with_future_additions(lines);
    }
    input_.push_back(lines);
    const std::string_view all = trimmed(lines);
    request_ = all.substr(all.rfind('\n') + 1);
    reply_.clear();
}

std::optional<std::string_view> Diagnoser::screen(std::string_view line) {
    if (stray_.take(line, request_)) {
        wrote_text_ = true;
        return std::nullopt;
    }
    note_debugging();
    reply_ = line;
    if (has(reason_name(Reason::bad_fleet)) && request_type(request_) == "place") {
        return R"({"ships":"auto"})";
    }
    weigh_swapped_axes(line);
    return line;
}

void Diagnoser::note_debugging() {
    if (!stray_.empty()) {
        add("debugging", {std::exchange(stray_, {}).as_debugging()});
    }
}

// A bot that swaps x and y only ever picks cells whose mirror image is open on the board.
void Diagnoser::weigh_swapped_axes(std::string_view line) {
    const Json board = Json::parse(request_).value("board", Json::array());
    Cells shots;
    try {
        Reply reply;
        reply.parse(line);
        reply.read_cells("shots", shots);
    } catch (const Foul&) {
        return;
    }
    for (const Cell shot : shots) {
        const std::string row =
            shot.x >= 0 && shot.x < std::ssize(board) ? board[shot.x].get<std::string>() : "";
        const bool open =
            shot.y >= 0 && shot.y < std::ssize(row) && (row[shot.y] == '.' || row[shot.y] == '-');
        ++(open ? shots_open_if_swapped_ : shots_closed_if_swapped_);
    }
}

void Diagnoser::on_offence(host::BotProcess& bot, const Foul& foul) {
    offence_ = foul.what();
    advice_.clear();
    has_read_ = !bot.process().has_unread_input();
    wrote_text_ = wrote_text_ || !bot.unread().empty();  // Such as a prompt, which has no newline.
    // The problem's text names the request itself.
    offence_.erase(0, offence_.starts_with(matches::at_hello) ? matches::at_hello.size() : 0);
    wrote_no_reply_ = foul.reason() == Reason::timeout && !stray_.empty();
    if (wrote_no_reply_) {
        offence_ = std::exchange(stray_, {}).as_reply();
        return;
    }
    note_debugging();
    if (offence_.starts_with(matches::declining)) {
        advice_ = "Check it under rules that it plays, with --rules";
        return;
    }
    if (foul.reason() == Reason::timeout && bot.unread().empty()) {
        explain_silence(bot);
    }
    if (const std::string_view line = reply_.empty() ? bot.unread() : reply_; !line.empty()) {
        offence_ += fmt::format(". The line at fault: {}", printable(line, 300));
    }
}

// A slow bot is busy, or answers with its input still open. Only one that buffers goes back to reading, and
// speaks when its input ends.
void Diagnoser::explain_silence(host::BotProcess& bot) {
    host::Process& process = bot.process();
    const auto has_spoken = [&] {
        process.await_exit(std::chrono::seconds(1));
        return !process.stray_output().text().empty();
    };
    const bool never_read = process.has_unread_input();
    process.signal_all(SIGCONT);
    if (!never_read) {
        process.input().write_all("{\"type\":\"weather_report\"}\n");
    }
    const bool is_late = has_spoken();
    const std::string silence = offence_.substr(0, offence_.find(';'));
    if (is_late || process.has_unread_input()) {
        const bool is_hello = request_type(request_) == "hello";
        offence_ = fmt::format("{}. {}{}", silence,
                               is_late ? "It answered, but too late" : "It was still busy a second later",
                               is_hello ? ": do less before the first reply" : ": think less for a move");
        advice_ = is_hello ? "Or raise the start-up limit with --startup-ms" : "";
        return;
    }
    bot.hang_up("");
    wrote_text_ = has_spoken();
    offence_ = wrote_text_ ? fmt::format("{}. Most likely {}", silence, flush_cure)
                           : silence + ". It read the request, and wrote nothing to stdout";
}

void Diagnoser::on_exit(host::Process& process, const Foul* foul) {
    if (foul != nullptr) {
        on_failure(process, wrote_no_reply_ ? Reason::bad_reply : foul->reason());
    } else if (!process.end().by_itself) {
        add("exit",
            {"it did not exit within a second of the end of its input; leave the loop when stdin ends"});
    } else if (!process.end().succeeded()) {
        const std::span requests = std::span(input_).first(input_.size() - 1);
        model::Fault fault =
            with_input(fault_of_crash(job_, launch_, requests, input_.back(), said_by(process)));
        std::string what = fmt::format("at the end of its input it {}; end of input means exit with status 0",
                                       process.end().text());
        if (!input_.back().empty() && !has("exit") && ends_well_after(job_, launch_, requests)) {
            fault.message = printable(request_, 2000);
            what =
                fmt::format("crash on \"{}\": the process {}", request_type(request_), process.end().text());
        }
        add("exit", {fmt::format("{}. Its stderr says: {}{}", what, process.stderr_text().last_line(),
                                 place_text(fault)),
                     "", fault});
    }
    input_.clear();
    wrote_text_ = false;
}

model::Fault Diagnoser::with_input(model::Fault fault) const {
    fault.input = fmt::to_string(fmt::join(input_, ""));
    return fault;
}

void Diagnoser::on_failure(host::Process& process, Reason reason) {
    const bool is_hello = request_type(request_) == "hello";
    if (is_hello && wrote_text_ && has_read_ && ignores_protocol(launch_)) {
        findings_ = {{"protocol", {std::string(no_bot_text), "`seabattle new` writes one"}}};
        return;
    }
    if (has(reason_name(reason))) {
        return;
    }
    if (offence_.starts_with(matches::declining)) {
        add(std::string(reason_name(reason)), {offence_, advice_});
        return;
    }
    const bool has_crashed = reason == Reason::crash || reason == Reason::memory;
    const bool is_repeated = reason == Reason::crash && !has("future");
    model::Fault fault = with_input(is_repeated ? fault_of_crash(job_, launch_, input_, "", said_by(process))
                                    : has_crashed ? fault_in(launch_, said_by(process), Stage::play)
                                                  : model::Fault());
    fault.message = is_repeated ? fatal_message(job_, launch_, input_, process) : request_;
    const std::string said = reason == Reason::crash ? process.stderr_text().last_line() : "";
    model::Problem problem{
        fmt::format("{} on \"{}\": {}{}{}", reason_name(reason), request_type(fault.message), offence_,
                    said.empty() ? "" : ". Its stderr says: " + said, place_text(fault)),
        advice_};
    const host::BotView view(launch_, job_.hidden);
    if (const auto obstacle = reason == Reason::crash && is_hello ? obstacle_to(job_, view) : std::nullopt) {
        add("crash", *obstacle);
        return;
    }
    if (has_crashed) {
        problem = with_cause(job_, problem.text,
                             {view, is_hello ? Stage::start : Stage::play, process.stderr_text().ending(8192),
                              reason == Reason::memory});
    }
    fault.message = printable(fault.message, 2000);
    problem.fault = fault;
    if (add_unknown_fields_) {
        add("future",
            {"it must ignore unknown fields, message types and events, but with them: " + problem.text, "",
             fault});
    } else {
        add(std::string(reason_name(reason)), problem);
    }
}

void Diagnoser::note_unstartable(const host::CannotStart& error) {
    add("start", obstacle_to(job_, {launch_, job_.hidden}).value_or(model::Problem{error.what()}));
}

void Diagnoser::add(const std::string& kind, model::Problem problem) {
    if (!has(kind)) {
        findings_.push_back({kind, std::move(problem)});
    }
}

bool Diagnoser::has(std::string_view kind) const {
    return std::ranges::count(findings_, kind, &Finding::kind) > 0;
}

std::vector<model::Problem> Diagnoser::problems() const {
    std::vector<model::Problem> problems;
    for (const Finding& finding : findings_) {
        problems.push_back(finding.problem);
        if (finding.kind == reason_name(Reason::bad_shot) && shots_open_if_swapped_ > 0 &&
            shots_closed_if_swapped_ == 0) {
            problems.back().text +=
                ". Most likely x and y are swapped: a cell is [column, row], and the board is board[y][x]";
        }
    }
    return problems;
}

}  // namespace seabattle::intake
