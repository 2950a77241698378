#include "arena/service/submit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/intake/admission.hpp"
#include "arena/intake/build.hpp"
#include "arena/intake/names.hpp"
#include "arena/intake/protocol_check.hpp"
#include "protocol/text.hpp"

namespace seabattle::service {
namespace {

host::Job submitting_job(const Context& context, const model::Settings& settings) {
    host::Job job = context.job(settings);
    if (settings.sandbox == "off") {
        context.listener.note("note: building and checking unconfined, as --sandbox off was given");
    } else {
        job.require_sandbox();
    }
    return job;
}

Receipt take_in(const host::Job& job, const store::Submissions& submissions, const SubmitTerms& terms,
                const intake::HandIn& hand_in) {
    intake::check_submitted_name(hand_in.name);
    const intake::Candidate candidate{
        .origin = model::Origin::submitted, .manifest = intake::manifest_for(hand_in), .owns_folder = true};
    const ScratchFolder scratch(submissions.staging_area());
    model::Entrant bot{hand_in.name, candidate.origin, intake::launch_for(job, candidate, terms.settings)};
    try {
        bot.launch.folder =
            intake::stage_bot(job, hand_in.path, candidate.manifest, scratch.path(), bot.launch);
    } catch (const intake::BuildFailed& failure) {
        return {hand_in.name, failure.as_check()};
    }
    Receipt receipt{hand_in.name, intake::check_bot(job, *terms.game, terms.settings, bot, nullptr)};
    if (receipt.check.problems.empty()) {
        receipt.stored = submissions.add(hand_in.name, bot.launch.folder, candidate.manifest);
    }
    return receipt;
}

/// The machine's trouble, which every later entry would meet too.
bool is_exhaustion(const std::error_code& code) {
    return std::ranges::count(std::array{ENOSPC, EDQUOT, EMFILE, ENFILE, ENOMEM, EAGAIN, EROFS},
                              code.value()) > 0;
}

/// Throws InputError for an entry that cannot be taken as it stands in its class.
void check_entry(const std::vector<intake::HandIn>& entries, const intake::HandIn& entry) {
    if (std::ranges::count(entries, entry.name, &intake::HandIn::name) > 1) {
        throw InputError(fmt::format("another entry has the same name as {}; rename one",
                                     printable(entry.path.filename().string())));
    }
    if (fs::is_symlink(entry.path) &&
        !is_within(fs::weakly_canonical(entry.path), fs::canonical(entry.path.parent_path()))) {
        throw InputError("it is a link that leads outside the folder; put a real copy there");
    }
}

}  // namespace

Receipt submit_bot(const Context& context, const SubmitTerms& terms, const intake::HandIn& hand_in) {
    return take_in(submitting_job(context, terms.settings), context.submissions, terms, hand_in);
}

std::vector<Receipt> submit_class(const Context& context, const SubmitTerms& terms, const fs::path& folder,
                                  const std::vector<std::string>& run) {
    const host::Job job = submitting_job(context, terms.settings);
    std::vector<intake::HandIn> entries = intake::hand_ins_in(folder);
    std::vector<Receipt> receipts;
    for (intake::HandIn& entry : entries) {
        if (std::error_code ignored;
            fs::is_directory(entry.path, ignored) && !fs::exists(entry.path / "bot.json", ignored)) {
            entry.run = run;
        }
        context.listener.note(fmt::format("checking {} ({} of {})", printable(entry.name),
                                          receipts.size() + 1, entries.size()));
        try {
            check_entry(entries, entry);
            receipts.push_back(take_in(job, context.submissions, terms, entry));
        } catch (const InputError& error) {
            receipts.push_back({entry.name, {.problems = {error.what()}}});
        } catch (const std::system_error& error) {
            if (is_exhaustion(error.code())) {
                throw;
            }
            receipts.push_back({entry.name, {.problems = {error.what()}}});
        }
    }
    return receipts;
}

}  // namespace seabattle::service
