// The entry point of the live site. It asks the server every second for what has changed.
import { html, link, sleep } from "../../report/web/dom.js";
import { openFrame } from "../../report/web/frame.js";
import { chosenBot } from "../../report/web/own.js";
import { reportViewAt } from "../../report/web/routes.js";
import { changesAt, Refusal, serverSource, signIn, signOut } from "./api.js";
import { FIRST_STEPS_ADDRESS, learningViewAt, RULES_ADDRESS } from "./learn.js";
import { PRACTICE_ADDRESS, practiceViewAt } from "./practice.js";
import { organiserViewAt, privateViewAt } from "./private.js";

/** @import { Address } from "../../report/web/address.js" */
/** @import { Standings } from "../../report/web/data.js" */
/** @import { Visit } from "../../report/web/views/view.js" */
/** @import { Entrants, Page, Uploads } from "./api.js" */

const POLL_MS = 1000;

/** @param {Page} page */
function hasLink({ role }) {
    return role === "entrant" || role === "organiser";
}

/** @param {Page} page */
function pageLinks(page) {
    const canPractise = page.offersPractice && hasLink(page);
    return [
        link("#", page.role === "entrant" ? "Your bot" : "Standings"),
        ...(page.isLadder ? [link(FIRST_STEPS_ADDRESS, "First steps")] : []),
        link(RULES_ADDRESS, "Rules"),
        ...(canPractise ? [link(PRACTICE_ADDRESS, "Practice")] : []),
        ...(canPractise && page.report.kind === "battleship" ? [link("play", "Play a game")] : []),
    ];
}

/**
 * @param {Page} page
 * @param {Uploads | null} uploads Only a ladder has them.
 * @param {Entrants | null} entrants Likewise, and only for its organiser.
 * @param {Visit<Standings>} visit
 * @param {Address} address
 */
function siteViewAt(page, uploads, entrants, visit, address) {
    const [kind, ...rest] = address.parts;
    const shared = kind === "practice" ? practiceViewAt(visit, rest) : learningViewAt(address, hasLink(page), uploads);
    if (shared !== null) {
        return shared;
    }
    switch (page.role) {
        case "reader":
            return reportViewAt({ ...visit, report: page.report }, address);
        case "organiser":
            return organiserViewAt({ ...visit, report: page.report }, address, uploads, entrants);
        case "entrant":
            return privateViewAt(visit, address, { name: page.name, nickname: page.nickname, own: page.own, uploads }, page.isLadder);
        case "anonymous":
            return privateViewAt(visit, address, null, page.isLadder);
    }
}

/** @param {Page} page */
function visitorStatus(page) {
    const button = html("button", { type: "button", class: "plain" }, "Sign out");
    button.addEventListener("click", signOut);
    return hasLink(page) ? html("span", { class: "visitor" }, html("bdi", {}, page.name || "Organiser"), button) : null;
}

/** Gives a function that fetches what is new, and shows it. */
function siteFollower() {
    const [pageChanges, uploadChanges, entrantChanges] = ["page", "submissions", "entrants"].map(changesAt);
    /** @type {Page} */
    let page;
    /** @type {Uploads | null} */
    let uploads = null;
    /** @type {Entrants | null} */
    let entrants = null;
    /** @type {((report: Standings) => void) | undefined} */
    let update;
    let isStale = false;
    return async () => {
        /** @type {Page | null} */
        const next = await pageChanges();
        if (next !== null) {
            if (update && next.role !== page.role) {
                location.reload();
            }
            [page, isStale] = [next, true];
            // The server has escaped every name in it.
            /** @type {Element} */ (document.querySelector("template")).innerHTML = page.contest;
        }
        const news = page.isLadder && hasLink(page) ? await uploadChanges() : null;
        [uploads, isStale] = [news ?? uploads, isStale || news !== null];
        const rows = page.isLadder && page.role === "organiser" ? await entrantChanges() : null;
        [entrants, isStale] = [rows ?? entrants, isStale || rows !== null];
        if (update === undefined) {
            const viewAt = /** @type {(visit: Visit<Standings>, address: Address) => ReturnType<typeof siteViewAt>} */ (
                (visit, address) => siteViewAt(page, uploads, entrants, visit, address)
            );
            update = openFrame(page.report, {
                source: serverSource(page),
                viewAt,
                hasGames: page.role !== "anonymous",
                hasFolder: page.role === "organiser" || !page.isPrivate,
                ownBot: () => (page.role === "entrant" ? (page.own.ranked?.bots[0].name ?? page.name) : chosenBot()),
                status: visitorStatus(page),
                pages: pageLinks(page),
            });
        } else if (isStale) {
            update(page.report);
        }
        isStale = false;
    };
}

async function showSite() {
    signIn();
    const alarm = html("p", { class: "alarm", role: "alert", hidden: "" });
    document.body.prepend(alarm);
    const follow = siteFollower();
    const notice = sessionStorage.getItem("notice") ?? "";
    sessionStorage.removeItem("notice");
    for (;;) {
        const rest = sleep(POLL_MS);
        let isCutOff = false;
        try {
            await (document.hidden && document.querySelector("main") ? null : follow());
        } catch (error) {
            if (error instanceof Refusal && error.status === 401) {
                // Not back to an earlier token: on a shared computer, that may be somebody else's.
                sessionStorage.setItem("notice", "Your link was cut short, or does not work any more. Open the whole link again, and if that fails, ask the organiser for a new one.");
                signOut();
                return;
            }
            isCutOff = true;
            // Only a fault of the page itself is worth the console.
            if (!(error instanceof Refusal)) {
                reportError(error);
            }
        }
        alarm.textContent = isCutOff ? "The server cannot be reached, so this may be out of date. Trying again…" : notice;
        alarm.hidden = alarm.textContent === "";
        document.body.classList.toggle("cut-off", isCutOff);
        await rest;
    }
}

addEventListener("DOMContentLoaded", showSite);
