#include "arena/intake/submit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <span>

#include "arena/host/process.hpp"
#include "arena/intake/admission.hpp"
#include "arena/intake/build.hpp"
#include "arena/intake/preparation.hpp"
#include "arena/intake/protocol_check.hpp"
#include "arena/intake/twins.hpp"
#include "arena/matches/thread_group.hpp"
#include "arena/store/bot_folder.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

host::Job submitting_job(const Context& context, const SubmitTerms& terms) {
    host::Job job = context.job(terms.settings);
    job.hidden.insert(job.hidden.end(), terms.hidden.begin(), terms.hidden.end());
    if (terms.settings.sandbox == "off") {
        context.listener.note("note: building and checking unconfined, as --sandbox off was given");
    } else {
        job.require_sandbox();
    }
    return job;
}

model::Launch submitted_launch(const host::Job& job, const SubmitTerms& terms,
                               const store::Manifest& manifest = {}, const fs::path& folder = {}) {
    return launch_for(
        job,
        {.origin = model::Origin::submitted, .manifest = manifest, .folder = folder, .owns_folder = true},
        terms.settings);
}

model::CheckResult check_folder(const host::Job& job, const SubmitTerms& terms,
                                const store::Manifest& manifest, const fs::path& folder) {
    return check_bot(job, *terms.game, terms.settings,
                     {"bot", model::Origin::submitted, submitted_launch(job, terms, manifest, folder)},
                     nullptr);
}

store::Attempt attempt_of(const Author& author, const SubmitTerms& terms) {
    return {author.name, author.original_name, terms.note};
}

void refuse(const store::Submissions& submissions, const SubmitTerms& terms, Receipt& receipt) {
    receipt.playing =
        submissions.note_refusal(attempt_of(receipt.author, terms), receipt.check.texts()).playing;
}

void require_room(const store::Submissions& submissions, const std::string& name, const fs::path& folder,
                  int quota_mb) {
    const auto megabytes = [](std::uintmax_t bytes) { return static_cast<double>(bytes) / (1 << 20); };
    const double stored = megabytes(submissions.bytes_of(name));
    if (const double size = megabytes(store::bytes_on_disk(folder)); stored + size > quota_mb) {
        throw NotPlayable(
            {fmt::format("it takes {:.1f} MB once unpacked and built, and your versions take {:.1f} MB of "
                         "your quota of {} "
                         "MB; make it smaller{}",
                         size, stored, quota_mb,
                         size > quota_mb ? "" : ", or ask the organiser to free your old versions")});
    }
}

Receipt take_in(const host::Job& job, const store::Submissions& submissions, const SubmitTerms& terms,
                const HandIn& hand_in, const Author& author) {
    Preparation copy(job, hand_in, submitted_launch(job, terms), submissions.staging_area());
    store::Submission bot{attempt_of(author, terms)};
    bot.source_hash = copy.source_hash();
    bot.content_hash = content_hash(copy.folder());
    Receipt receipt{.author = author};
    try {
        // The same again needs no build, but the rules or limits may be others.
        const std::vector<store::Submission> versions = submissions.versions_of(author.name);
        const bool is_stored = !versions.empty() && versions.back().source_hash == bot.source_hash &&
                               fs::exists(submissions.folder(versions.back().hash));
        if (!is_stored) {
            copy.build();
        }
        if (!is_stored && terms.quota_mb) {
            require_room(submissions, author.name, copy.folder(), *terms.quota_mb);
        }
        bot.manifest = is_stored ? versions.back().manifest : copy.manifest();
        const fs::path folder = is_stored ? submissions.folder(versions.back().hash) : copy.folder();
        receipt.manifest = bot.manifest;
        receipt.is_decided = copy.is_decided();
        receipt.check = check_folder(job, terms, bot.manifest, folder);
        if (receipt.check.problems.empty()) {
            const store::Submissions::Addition addition = submissions.add(bot, folder);
            receipt.stored = addition.version;
            receipt.unchanged = addition.unchanged;
            receipt.playing = addition.version.version;
            return receipt;
        }
    } catch (const NotPlayable& failure) {
        receipt.check = failure.as_check();
    }
    refuse(submissions, terms, receipt);
    return receipt;
}

/// Nothing for an entry that turns out to be no bot.
std::optional<Receipt> take_entry(const host::Job& job, const store::Submissions& submissions,
                                  const SubmitTerms& terms, const BatchEntry& entry) {
    model::Problem problem{entry.problem};
    try {
        if (entry.problem.empty()) {
            return take_in(job, submissions, terms, entry.hand_in, entry.author);
        }
    } catch (const NoProgram& error) {
        if (!entry.must_be_a_bot) {
            return std::nullopt;
        }
        problem = error.problem;
    } catch (const UnfitHandIn& error) {
        problem = error.problem;
    }
    Receipt receipt{entry.author, {.problems = {problem}}};
    refuse(submissions, terms, receipt);
    return receipt;
}

void warn_of_twins(const Twins& twins, Receipt& receipt) {
    if (const std::string names = receipt.stored ? twins.of({&*receipt.stored, 1}) : ""; !names.empty()) {
        receipt.twins = "it has the same content as " + names;
        receipt.check.warnings.push_back(receipt.twins);
    }
}

}  // namespace

Receipt submit_bot(const Context& context, const SubmitTerms& terms, const HandIn& hand_in,
                   const Author& author) {
    const store::Submissions& submissions = context.submissions;
    const host::Job job = submitting_job(context, terms);
    try {
        Receipt receipt = take_in(job, submissions, terms, hand_in, author);
        warn_of_twins(Twins(submissions), receipt);
        return receipt;
    } catch (const UnfitHandIn& error) {
        // A mistyped path is nobody's hand-in.
        if (std::error_code ignored; !fs::exists(hand_in.path, ignored)) {
            throw InputError(error.what());
        }
        Receipt receipt{author, {.problems = {error.problem}}};
        refuse(submissions, terms, receipt);
        throw UnfitHandIn(
            {error.problem.text + (receipt.playing ? ". " + still_playing_text(receipt.playing) : ""),
             error.problem.advice});
    }
}

std::vector<std::optional<Receipt>> submit_batch(const Context& context, const SubmitTerms& terms,
                                                 std::span<const BatchEntry> entries, int jobs) {
    std::vector<std::optional<Receipt>> receipts(entries.size());
    std::atomic<std::size_t> begun = 0;
    std::size_t noted = 0;
    matches::for_each_index(
        submitting_job(context, terms), receipts.size(), jobs,
        [&](const host::Job& own, std::size_t index) {
            ++begun;
            receipts[index] = take_entry(own, context.submissions, terms, entries[index]);
        },
        [&] {
            for (; noted < begun; ++noted) {
                context.listener.note(fmt::format("checking {} ({} of {})",
                                                  printable(entries[noted].author.name), noted + 1,
                                                  receipts.size()));
            }
        });
    const Twins twins(context.submissions);
    for (std::optional<Receipt>& receipt : receipts) {
        if (receipt) {
            warn_of_twins(twins, *receipt);
        }
    }
    return receipts;
}

model::CheckResult try_bot(const Context& context, SubmitTerms terms, const HandIn& hand_in,
                           const fs::path& staging_area, const BuiltBotUse& use) {
    const host::Job job = submitting_job(context, terms);
    terms.settings.games = std::min<std::int64_t>(terms.settings.games, usual_check_games);
    model::CheckResult check;
    try {
        Preparation copy(job, hand_in, submitted_launch(job, terms), staging_area);
        copy.build();
        const model::Entrant bot{"bot", model::Origin::submitted,
                                 submitted_launch(job, terms, copy.manifest(), copy.folder())};
        check = check_bot(job, *terms.game, terms.settings, bot, nullptr);
        if (use) {
            use(job, bot, check);
        }
    } catch (const NotPlayable& failure) {
        check = failure.as_check();
    } catch (const UnfitHandIn& error) {
        check.problems = {error.problem};
    } catch (const host::CannotStart&) {
        if (check.problems.empty()) {
            throw;
        }
    }
    return check;
}

std::vector<std::string> problems_if_submitted(const Context& context, const SubmitTerms& terms,
                                               const HandIn& hand_in) {
    try {
        return try_bot(context, terms, hand_in, fs::temp_directory_path(), nullptr).texts_with_advice();
    } catch (const host::NoSandbox&) {
        return {};
    }
}

std::string still_playing_text(const std::optional<int>& version) {
    return version ? fmt::format("Version {} still plays.", *version) : "No version plays.";
}

}  // namespace seabattle::intake
