#include "arena/site/practice/api.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/intake/candidate.hpp"
#include "arena/site/practice/play.hpp"
#include "arena/site/uploads_api.hpp"
#include "arena/store/bot_folder.hpp"
#include "arena/support/hash.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {
namespace {

constexpr std::time_t practice_hour = 3'600;
constexpr std::size_t runs_kept = 5;
constexpr int most_games_a_run = 1'000;
constexpr int games_of_an_upload = 40;
constexpr int most_remote_lanes = 16;

/// Long enough for a look in a debugger.
constexpr host::Seconds remote_patience{3'600};

}  // namespace

PracticeVisit::PracticeVisit(const SiteParts& parts, const Snapshot& snapshot, const Visitor& who)
    : site(parts), now(snapshot), visitor(who), owner(who.is_organiser() ? "@organiser" : who.name) {
    if (!now.results.plan.is_private()) {
        throw HttpError(404, "only a site with entrants offers practice");
    }
    visitor.require_token();
    if (!site.offers_practice()) {
        throw HttpError(403, "the organiser has turned practice off");
    }
    if (now.results.plan.keeps_out(owner)) {
        throw HttpError(403, "the organiser has withdrawn " + owner + " from this contest");
    }
}

std::vector<std::string> PracticeVisit::levels() const {
    std::vector<std::string> names;
    for (const bots::Level& level : bots::levels) {
        if (level.plays_other_games || now.results.game->kind() == "battleship") {
            names.emplace_back(level.name);
        }
    }
    return names;
}

std::string PracticeVisit::level_named(const std::string& given) const {
    const std::vector<std::string> known = levels();
    const bool has_skills = now.results.game->kind() == "battleship";
    std::string name = lower_case(trimmed(given));
    if (std::ranges::count(known, name) == 0 && !(has_skills && intake::is_level(name))) {
        throw HttpError(400,
                        fmt::format("you can practise against {}{}, but not against \"{}\"{}",
                                    fmt::join(known, ", "), has_skills ? " and skill:0 to skill:100" : "",
                                    printable(given, 60), did_you_mean(name, {known.begin(), known.end()})));
    }
    return name;
}

model::Settings PracticeVisit::settings() const {
    model::Settings settings = now.results.plan.settings;
    settings.lanes.reset();
    return settings;
}

/// The upload lies in the store's staging area until it has played.
class PracticeApi::TrialReader : public BodyReader {
public:
    TrialReader(PracticeApi& api, const PracticeVisit& visit, std::shared_ptr<PracticeRun> run)
        : api_(api),
          owner_(visit.owner),
          terms_(visit.site.terms.read()),
          folder_(visit.now.database.folder()),
          run_(std::move(run)),
          draft_(std::make_shared<UploadDraft>(visit.site.context.submissions.staging_area(), run_->file)) {
        const std::lock_guard lock(api_.mutex_);
        api_.require_allowance(owner_, *run_, *terms_);
        if (api_.accounts_[owner_].transfers > 0) {
            throw HttpError(429, "another file of yours is still on its way", {{"Retry-After", "10"}});
        }
        ++api_.accounts_[owner_].transfers;
    }

    TrialReader(const TrialReader&) = delete;
    TrialReader& operator=(const TrialReader&) = delete;

    ~TrialReader() override {
        const std::lock_guard lock(api_.mutex_);
        --api_.accounts_[owner_].transfers;
    }

    void add(std::string_view bytes) override { draft_->add(bytes); }

    Answer finish() override {
        // The work is copied, and lasts as long as its session, so only the call that plays may keep the
        // file.
        const auto file = std::make_shared<std::shared_ptr<UploadDraft>>(std::move(draft_));
        return api_.start(owner_, run_, *terms_,
                          [file, run = run_, folder = folder_](const SessionSide& side) {
                              const std::shared_ptr<UploadDraft> draft = std::move(*file);
                              play_upload(side.context, *run, draft->path(), folder);
                          });
    }

private:
    PracticeApi& api_;
    std::string owner_;
    std::shared_ptr<const Terms> terms_;
    fs::path folder_;
    std::shared_ptr<PracticeRun> run_;
    std::shared_ptr<UploadDraft> draft_;
};

PracticeApi::PracticeApi(const SiteParts& parts)
    : obstacle_(parts.is_view_only || !parts.live.latest()->results.plan.is_private()
                    ? ""
                    : obstacle_to_uploads(parts.context, parts.live.latest()->results.plan)),
      remote_bots_(parts.context, parts.shares, remote_patience),
      uploads_(parts.context, parts.shares, std::nullopt) {}

std::vector<PracticeApi::Account::Use> PracticeApi::Account::of_last_hour() const {
    std::vector<Use> uses = forgotten;
    for (const std::shared_ptr<PracticeRun>& run : runs) {
        uses.push_back({run->started, run->games_used(), !run->file.empty()});
    }
    std::erase_if(uses, [](const Use& use) { return use.started <= std::time(nullptr) - practice_hour; });
    std::ranges::sort(uses, std::greater(), &Use::started);
    return uses;
}

void PracticeApi::require_allowance(const std::string& owner, const PracticeRun& run, const Terms& terms) {
    std::int64_t games = run.terms.settings.games;
    int uploads = 1;
    for (const Account::Use& use : accounts_[owner].of_last_hour()) {
        games += use.games;
        uploads += use.is_upload && !run.file.empty() ? 1 : 0;
        if (games > terms.practice_per_hour || uploads > terms.uploads_per_hour) {
            const std::time_t wait = use.started + practice_hour - std::time(nullptr);
            const bool lacks_games = games > terms.practice_per_hour;
            throw HttpError(429,
                            fmt::format("the limit is {} an hour; try again in {}{}",
                                        lacks_games ? counted(terms.practice_per_hour, "practice game")
                                                    : counted(terms.uploads_per_hour, "such upload"),
                                        counted((wait + 59) / 60, "minute"),
                                        lacks_games && run.file.empty() ? ", or ask for fewer games" : ""),
                            {{"Retry-After", std::to_string(wait)}});
        }
    }
}

std::shared_ptr<PracticeRun> PracticeApi::new_run(const PracticeVisit& visit, const Request& request,
                                                  const std::string& file) {
    const std::vector<std::string> levels = visit.levels();
    const std::string level =
        visit.level_named(request.parameter("against").value_or(levels[(levels.size() - 1) / 2]));
    const int most_games = std::min(most_games_a_run, visit.site.terms.read()->practice_per_hour);
    tools::GuestTerms terms{
        .game = visit.now.results.game, .settings = visit.settings(), .seed = random_token()};
    model::Settings& settings = terms.settings;
    settings.games = file.empty() ? request.number("games", std::min(100, most_games), most_games, 1)
                                  : std::min(games_of_an_upload, most_games);
    terms.most_lanes = file.empty() ? static_cast<int>(request.number("lanes", 1, most_remote_lanes, 1)) : 1;
    // The interval needs some matches, and each lane one of its own. But many a fault shows only in a second
    // game.
    constexpr int least_matches = 10;
    const int matches = std::max(terms.most_lanes, least_matches);
    const std::int64_t share = std::max<std::int64_t>(2, (settings.games + matches - 1) / matches);
    settings.match_length = static_cast<int>(std::min<std::int64_t>(settings.match_length, share));
    return std::make_shared<PracticeRun>(std::move(terms), level, file);
}

Response PracticeApi::start(const std::string& owner, const std::shared_ptr<PracticeRun>& run,
                            const Terms& terms, std::function<void(const SessionSide&)> work) {
    Sessions& sessions = run->file.empty() ? remote_bots_ : uploads_;
    // It gives back the games that it has not played.
    if (const std::optional<Sessions::Ticket> earlier = sessions.latest(owner)) {
        sessions.stop(owner, earlier->id);
    }
    const std::lock_guard lock(mutex_);
    require_allowance(owner, *run, terms);
    sessions.start(owner, run->id, [run, work = std::move(work)](const SessionSide& side) {
        try {
            work(side);
        } catch (const std::exception&) {
            run->set_state(PracticeRun::State::stopped);
            throw;
        }
    });
    Account& account = accounts_[owner];
    account.runs.push_front(run);
    std::erase_if(account.forgotten,
                  [](const Account::Use& use) { return use.started <= std::time(nullptr) - practice_hour; });
    if (account.runs.size() > runs_kept) {
        const auto oldest = std::find_if(account.runs.rbegin(), account.runs.rend() - 1,
                                         std::mem_fn(&PracticeRun::has_ended));
        account.forgotten.push_back({(*oldest)->started, (*oldest)->games_used(), !(*oldest)->file.empty()});
        account.runs.erase(std::next(oldest).base());
    }
    Json json = run->summary_json();
    json["startup_ms"] = run->terms.settings.startup_ms;
    json["is_timed"] = run->terms.settings.move_ms > 0;
    return json_response(json, 202);
}

Response PracticeApi::start_remote(const PracticeVisit& visit, const Request& request) {
    const std::shared_ptr<PracticeRun> run = new_run(visit, request, "");
    return start(visit.owner, run, *visit.site.terms.read(),
                 [run](const SessionSide& side) { play_remote_bot(side, *run); });
}

Answer PracticeApi::answer(const PracticeVisit& visit, const Request& request, const std::string& id) const {
    // A line grows when it is written as a string.
    return take_answer(request, remote_bots_.mailbox_of(visit.owner, id),
                       2 * max_reply_bytes * most_remote_lanes);
}

Answer PracticeApi::put_upload(const PracticeVisit& visit, const Request& request, const std::string& file) {
    if (!obstacle_.empty()) {
        throw HttpError(503, "this server has no working sandbox or store, so it cannot run an upload");
    }
    const fs::path home = visit.site.context.submissions.home();
    with_refusals_as_statuses([&] {
        // It is held as it came, as it is unpacked, and as it is built.
        require_acceptable(file, upload_bytes(request), *visit.site.terms.read(),
                           free_bytes(home) / 2 < store::max_bot_bytes ? 0 : free_bytes(home));
    });
    return std::make_shared<TrialReader>(*this, visit, new_run(visit, request, file));
}

Response PracticeApi::stop(const PracticeVisit& visit, const std::string& id) {
    const std::shared_ptr<PracticeRun> run = run_of(visit, id);
    (run->file.empty() ? remote_bots_ : uploads_).stop(visit.owner, id);
    return json_response(run->summary_json());
}

std::shared_ptr<PracticeRun> PracticeApi::run_of(const PracticeVisit& visit, const std::string& id) {
    const std::lock_guard lock(mutex_);
    const auto& runs = accounts_[visit.owner].runs;
    const auto found = std::ranges::find(runs, id, &PracticeRun::id);
    if (found == runs.end()) {
        throw HttpError(
            404,
            fmt::format("you have no such run; only your last {} are kept, until the server is restarted",
                        runs_kept));
    }
    return *found;
}

Response PracticeApi::list(const PracticeVisit& visit) {
    const std::shared_ptr<const Terms> terms = visit.site.terms.read();
    Json json{{"levels", visit.levels()},
              {"practice_per_hour", terms->practice_per_hour},
              {"games_left", nullptr},
              {"uploads_per_hour", terms->uploads_per_hour},
              {"max_upload_mb", terms->max_upload_mb},
              {"takes_uploads", obstacle_.empty()},
              {"runs", Json::array()}};
    const std::lock_guard lock(mutex_);
    std::int64_t left = terms->practice_per_hour;
    for (const Account::Use& use : accounts_[visit.owner].of_last_hour()) {
        left -= use.games;
    }
    json["games_left"] = std::max<std::int64_t>(left, 0);
    for (const std::shared_ptr<PracticeRun>& run : accounts_[visit.owner].runs) {
        json["runs"].push_back(run->summary_json());
    }
    return tagged(json_response(json));
}

}  // namespace seabattle::site
