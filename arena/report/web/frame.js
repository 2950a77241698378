// What is around every view, in the report and on the site: it shows the view at the address, and keeps it up to date.
import { currentAddress, gamesAddress, PROJECTOR_ADDRESS } from "./address.js";
import { drawResponsive, hint, html, link, localTime } from "./dom.js";
import { ANY_GAME } from "./finder.js";
import { setBotsWithPages } from "./names.js";
import { noticeTouches, redrawChildren, TOUCH_MS } from "./redraw.js";
import { botSearch } from "./search.js";

/** @import { Address } from "./address.js" */
/** @import { Progress, Standings } from "./data.js" */
/** @import { GameSource } from "./sample.js" */
/** @import { View, Visit } from "./views/view.js" */

/** @param {Progress} progress */
function progressBanner({ text, idleText, played, scheduled, asOf }) {
    return html(
        "div",
        { class: text ? "progress" : "progress idle" },
        html("b", {}, text || idleText),
        localTime(new Date(1000 * asOf).toISOString(), "as of "),
        text ? html("progress", { value: played, max: Math.max(scheduled, 1), "aria-label": "Games played" }) : null,
    );
}

/** @param {Standings} report */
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

/**
 * @param {Element[]} sections Of the overview, if that is on show.
 * @param {boolean} hasGames
 */
function navigationLinks(sections, hasGames) {
    const own = sections.map((part) => link(`#${part.id}`, part.querySelector("h2")?.textContent ?? ""));
    const usual = [link("#leaderboard", "Leaderboard"), ...(hasGames ? [link(gamesAddress(ANY_GAME), "Games")] : [])];
    return [...(own.length > 0 ? own : usual), link(PROJECTOR_ADDRESS, "Projector")];
}

/**
 * Gives the function that takes newer results.
 * @template {Standings} Data
 * @param {Data} report
 * @param {object} parts
 * @param {GameSource} parts.source
 * @param {(visit: Visit<Data>, address: Address) => View | Promise<View>} parts.viewAt
 * @param {boolean} [parts.hasGames]
 * @param {Element | null} [parts.status] It stands beside the name of the site.
 * @param {Element[]} [parts.pages] Links to the site's other pages.
 */
export function openFrame(report, { source, viewAt, hasGames = true, status = null, pages = [] }) {
    const [nav, banner, lead, main] = [html("nav"), html("div"), html("div"), html("main")];
    const home = link("#", html("strong", {}, "Sea Battle Arena"));
    const masthead = html("div", { class: "masthead" }, home, status, nav, botSearch(() => report.bots));
    document.body.append(html("header", {}, masthead, pages.length > 0 ? html("nav", { class: "pages", "aria-label": "For entrants" }, ...pages) : null, banner, lead), main, reportFooter(report));

    const scrollBack = rememberScrolling();
    let visit = { leave: new AbortController(), kept: new Map(), isOverview: false, awaitsNews: false };
    let [retry, poll] = [0, 0];

    /** @param {boolean} isNew */
    const draw = async (isNew) => {
        const current = visit;
        current.awaitsNews = false;
        setBotsWithPages(report.bots);
        const view = await viewAt({ report, source, left: current.leave.signal, kept: current.kept }, currentAddress());
        if (current !== visit) {
            return;
        }
        current.awaitsNews = !view.isStill && !view.isPolled;
        clearTimeout(poll);
        poll = view.isPolled ? setTimeout(() => current === visit && draw(false), 1000) : 0;
        const sections = view.sections.filter((part) => part !== false);
        document.title = `${view.title} - Sea Battle Arena`;
        document.body.classList.toggle("bare", view.isBare === true);
        /** @type {[HTMLElement, Element[]][]} */
        const contents = [
            [nav, navigationLinks(current.isOverview ? sections : [], hasGames)],
            [banner, report.progress && current.awaitsNews ? [progressBanner(report.progress)] : []],
            [lead, view.lead.filter((part) => part instanceof Element)],
            [main, sections],
        ];
        if (isNew) {
            contents.forEach(([parent, parts]) => parent.replaceChildren(...parts));
            drawResponsive();
            scrollBack();
        } else if (contents.map(([parent, parts]) => redrawChildren(parent, parts)).includes(true)) {
            clearTimeout(retry);
            retry = setTimeout(() => update(report), TOUCH_MS / 3);
        }
    };
    const go = () => {
        const isOverview = currentAddress().parts.length === 0;
        if (isOverview && visit.isOverview) {
            scrollBack();
            return;
        }
        visit.leave.abort();
        visit = { leave: new AbortController(), kept: new Map(), isOverview, awaitsNews: false };
        draw(true);
    };
    /** @param {Data} next */
    const update = (next) => {
        report = next;
        if (visit.awaitsNews) {
            draw(false);
        }
    };
    noticeTouches();
    addEventListener("hashchange", go);
    go();
    return update;
}
