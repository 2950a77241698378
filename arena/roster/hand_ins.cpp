#include "arena/roster/hand_ins.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "arena/roster/doubts.hpp"
#include "arena/roster/download.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

/// The roster's entry for a plain name, if it has one, or else that name made legal.
Identity identity_of_name(const std::string& text, const store::Submissions& submissions) {
    const std::vector<std::string> names =
        entries_meant(submissions.index()->roster, submissions.spelling_of(text));
    if (names.size() > 1) {
        return {.problem = printable(fmt::format("\"{}\" may be {}; call it by one of those names", text,
                                                 fmt::join(names, " or "))),
                .candidates = names};
    }
    return {.name = names.empty() ? intake::legal_author(text, submissions).name : names.front(),
            .is_new = names.empty()};
}

intake::Author author_with(const std::string& name, const std::string& written) {
    return {name, composed(name) == composed(written) ? "" : printable(composed(written), 200)};
}

void tell(const Identities& identities, const std::function<void(const std::string&)>& note) {
    for (const std::string& line : identities.notes) {
        note("note: " + line);
    }
    for (const std::string& line : identities.warnings) {
        note("warning: " + line);
    }
}

std::vector<Identity> identify_from_site(const intake::Context& context, std::span<const Claim> claims) {
    Identities identities;
    if (!claims.empty()) {
        context.submissions.change([&](store::BotIndex& index) {
            identities = identify(index, claims);
            if (!std::exchange(index.roster.is_from_site, true)) {
                identities.notes.emplace_back(
                    "these are from a course site, so public pages and the site show nicknames; `seabattle "
                    "roster` lists them");
            }
        });
    }
    tell(identities, [&](const std::string& line) { context.listener.note(line); });
    return identities.of_claims;
}

std::vector<Identity> identities_of(const intake::Context& context, const std::vector<Delivery>& deliveries) {
    std::vector<Claim> claims;
    for (const Delivery& delivery : deliveries) {
        if (delivery.claim && !delivery.claim->people.empty()) {
            claims.push_back(*delivery.claim);
        }
    }
    const std::vector<Identity> claimed = identify_from_site(context, claims);
    const std::shared_ptr<const store::BotIndex> index = context.submissions.index();
    const bool has_list = std::ranges::any_of(index->roster.entries, [](const store::RosterEntry& entry) {
        return std::ranges::any_of(entry.people, &Person::is_listed);
    });
    std::vector<Identity> identities;
    for (auto next = claimed.begin(); const Delivery& delivery : deliveries) {
        identities.push_back(!delivery.claim ? identity_of_name(delivery.name, context.submissions)
                             : delivery.claim->people.empty() ? Identity{.problem = delivery.problem}
                                                              : *next++);
        if (has_list && !delivery.claim && identities.back().is_new &&
            index->roster.find(identities.back().name) == nullptr) {
            context.listener.note(
                fmt::format("note: {} is on no class list; `seabattle roster join` gives it to its person",
                            printable(identities.back().name)));
        }
    }
    return identities;
}

void note_doubts(const store::Submissions& submissions, const std::vector<Delivery>& deliveries,
                 const std::vector<Identity>& identities) {
    if (submissions.index()->roster.doubts.empty() &&
        std::ranges::all_of(identities, [](const Identity& one) { return one.candidates.empty(); })) {
        return;
    }
    submissions.change([&](store::BotIndex& index) {
        for (std::size_t at = 0; at < deliveries.size(); ++at) {
            const std::optional<Claim>& claim = deliveries[at].claim;
            note_doubt(index, claim ? of_each(claim->people, described) : printable(deliveries[at].name),
                       identities[at].candidates);
        }
    });
}

/// Both have Moodle's numbers, and none in common.
bool is_of_another_assignment(const ClassList& list, const Download& download) {
    std::set<std::string> listed;
    for (const Claim& claim : list.claims) {
        listed.insert(claim.people.front().tickets.begin(), claim.people.front().tickets.end());
    }
    std::vector<std::string> delivered;
    for (const Delivery& delivery : download.deliveries) {
        for (const Person& person : delivery.claim.value_or(Claim()).people) {
            std::ranges::copy(person.tickets, std::back_inserter(delivered));
        }
    }
    return !listed.empty() && !delivered.empty() &&
           std::ranges::find_first_of(delivered, listed) == delivered.end();
}

}  // namespace

std::vector<Identity> import_class_list(const store::Submissions& submissions, const ClassList& list,
                                        const std::function<void(const std::string&)>& note) {
    Identities identities;
    submissions.change([&](store::BotIndex& index) { identities = enter_class_list(index, list); });
    tell(identities, note);
    for (const Identity& identity : identities.of_claims) {
        if (!identity.problem.empty()) {
            note(fmt::format("warning: a row of {} is left out: {}", list.sheet.source, identity.problem));
        }
    }
    return identities.of_claims;
}

intake::Author author_named(const std::string& name, const store::Submissions& submissions) {
    const Identity identity = identity_of_name(name, submissions);
    if (!identity.problem.empty()) {
        throw InputError(identity.problem);
    }
    return identity.is_new ? intake::author_named(name, submissions) : author_with(identity.name, name);
}

intake::Author author_of(const intake::Context& context, const fs::path& hand_in) {
    // A mistyped path must put nobody on the roster.
    const std::optional<Claim> claim =
        file_stamp(hand_in) ? claim_in_name(hand_in, context.submissions) : std::nullopt;
    const std::string written = claim ? of_each(claim->people, name_of) : intake::plain_name(hand_in);
    const Identity identity = claim ? identify_from_site(context, {&*claim, 1}).front()
                                    : identity_of_name(written, context.submissions);
    if (!identity.problem.empty()) {
        throw InputError(identity.problem + ". Or give --name");
    }
    return author_with(identity.name, written);
}

ClassReceipt submit_class(const intake::Context& context, const intake::SubmitTerms& terms,
                          const intake::HandIn& whole, const std::optional<ClassList>& list, int jobs) {
    const ScratchFolder scratch(context.submissions.staging_area());
    const Download download =
        read_download(whole.path, {scratch.path(), !whole.run.empty(), whole.zip_charset},
                      context.submissions, context.stop);
    for (const std::string& line : download.notes) {
        context.listener.note("note: " + line);
    }
    if (list && is_of_another_assignment(*list, download)) {
        context.listener.note("warning: none of the numbers in " + list->sheet.source +
                              " is in the download, so it is the worksheet of another assignment");
    }
    if (list) {
        import_class_list(context.submissions, *list,
                          [&](const std::string& line) { context.listener.note(line); });
    }
    const std::vector<Identity> identities = identities_of(context, download.deliveries);
    note_doubts(context.submissions, download.deliveries, identities);

    ClassReceipt result{.skipped = download.skipped};
    std::vector<intake::BatchEntry> entries;
    for (std::size_t index = 0; index < identities.size(); ++index) {
        const Delivery& delivery = download.deliveries[index];
        const Identity& identity = identities[index];
        const std::string written = delivery.claim ? of_each(delivery.claim->people, name_of) : delivery.name;
        if (!identity.problem.empty()) {
            const std::string shown =
                delivery.claim && !delivery.claim->label.empty() ? delivery.claim->label : written;
            result.bots.push_back(
                {author_with(intake::legal_name(shown), written), {.problems = {{identity.problem}}}});
            continue;
        }
        intake::BatchEntry& entry = entries.emplace_back(intake::BatchEntry{
            author_with(identity.name, written), whole, delivery.must_be_a_bot, delivery.problem});
        entry.hand_in.path = delivery.path;
        entry.hand_in.commands_are_defaults = true;
        if (std::ranges::count(identities, identity.name, &Identity::name) > 1) {
            entry.problem = delivery.claim ? "another hand-in of this download is from the same person or "
                                             "team; keep one, or part the team with `seabattle roster part`"
                                           : fmt::format("another entry has the same name as {}; rename one",
                                                         printable(delivery.path.filename().string()));
        }
    }
    const std::vector<std::optional<intake::Receipt>> receipts =
        intake::submit_batch(context, terms, entries, jobs);
    for (std::size_t index = 0; index < receipts.size(); ++index) {
        if (receipts[index]) {
            result.bots.push_back(*receipts[index]);
        } else {
            result.skipped.push_back(printable(entries[index].hand_in.path.filename().string()));
        }
    }
    if (result.bots.empty()) {
        throw InputError(printable(whole.path.string()) + " holds no bots to submit");
    }
    return result;
}

}  // namespace seabattle::roster
