// The entry point, which page.html calls: it shows the view at the address, within the frame that all share.
// All modules end up in one script, so top-level names must be unique.
import { currentAddress, gamesAddress } from "./address.js";
import { readReport } from "./data.js";
import { drawResponsive, hint, html, link } from "./dom.js";
import { ANY_GAME } from "./finder.js";
import { setBotsWithPages } from "./names.js";
import { sampleSource } from "./sample.js";
import { botSearch } from "./search.js";
import { botView } from "./views/bot.js";
import { gamesView, gameView } from "./views/games.js";
import { overview } from "./views/overview.js";
import { pairingView } from "./views/pairing.js";
import { missingView } from "./views/view.js";

/** @import { Progress, Report } from "./data.js" */
/** @import { Visit } from "./views/view.js" */

/**
 * @param {Visit} visit
 * @param {ReturnType<typeof currentAddress>} address
 */
function viewAt(visit, { parts: [kind, ...rest], query }) {
    if (kind === undefined) {
        return overview(visit);
    }
    if (kind === "bots" && rest.length === 1) {
        return botView(visit, rest[0]);
    }
    if (kind === "pairings" && rest.length === 2) {
        return pairingView(visit, rest);
    }
    if (kind === "games" && rest.length <= 2) {
        return rest.length === 0 ? gamesView(visit, query) : gameView(visit, rest[0], rest[1]);
    }
    return missingView("Nothing is here", "The address may have been cut short.");
}

/** @param {Progress} progress */
function progressBanner({ text, played, scheduled, asOf }) {
    const date = new Date(1000 * asOf);
    const when = date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return html(
        "div",
        { class: "progress" },
        html("b", {}, text || "A ladder goes on as bots are handed in"),
        html("time", { datetime: date.toISOString() }, `as of ${when}`),
        text ? html("progress", { value: played, max: Math.max(scheduled, 1), "aria-label": "Games played" }) : null,
    );
}

/** @param {Report} report */
function reportFooter(report) {
    return html(
        "footer",
        {},
        hint(`${report.rules}: ${report.rulesSummary}`),
        hint(
            "Ratings are a joint Bradley-Terry fit. A figure after ± is half of a 95% interval, with the match as " +
                `the sampling unit. Sea Battle Arena ${report.version}.`,
        ),
    );
}

/** Gives a function that scrolls to where the reader last was in this step of the history, or to its section. */
function rememberScrolling() {
    history.scrollRestoration = "manual";
    /** @type {Map<number, number>} */
    const heights = new Map();
    addEventListener("scroll", () => history.state && heights.set(history.state, scrollY));
    return () => {
        const height = heights.get(history.state);
        history.replaceState(history.state ?? performance.timeOrigin + performance.now(), "");
        const part = document.getElementById(location.hash.slice(1));
        scrollTo(0, height ?? (part ? part.getBoundingClientRect().top + scrollY - 8 : 0));
    };
}

export function showReport() {
    const report = readReport();
    const source = sampleSource(report);
    setBotsWithPages(report.bots);
    const nav = html("nav");
    const lead = html("div");
    const main = html("main");
    const home = link("#", html("strong", {}, "Sea Battle Arena"));
    const masthead = html("div", { class: "masthead" }, home, nav, botSearch(() => report.bots));
    const header = html("header", {}, masthead, report.progress && progressBanner(report.progress), lead);
    document.body.append(header, main, reportFooter(report));

    const scrollBack = rememberScrolling();
    let visit = new AbortController();
    let showsOverview = false;
    const show = async () => {
        const address = currentAddress();
        const isOverview = address.parts.length === 0;
        if (!(isOverview && showsOverview)) {
            visit.abort();
            visit = new AbortController();
            const left = visit.signal;
            showsOverview = isOverview;
            const view = await viewAt({ report, source, left }, address);
            if (left.aborted) {
                return;
            }
            const sections = view.sections.filter((part) => part !== false);
            const links = isOverview
                ? sections.map((part) => link(`#${part.id}`, part.querySelector("h2")?.textContent ?? ""))
                : [link("#leaderboard", "Leaderboard"), link(gamesAddress(ANY_GAME), "Games")];
            document.title = `${view.title} - Sea Battle Arena`;
            nav.replaceChildren(...links);
            lead.replaceChildren(...view.lead.filter((part) => part !== null));
            main.replaceChildren(...sections);
            drawResponsive();
        }
        scrollBack();
    };
    addEventListener("hashchange", show);
    show();
}
