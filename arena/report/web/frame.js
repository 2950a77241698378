// What is around every view, in the report and on the site: it shows the view at the address, and keeps it up to date.
import { currentAddress, gamesAddress, PROJECTOR_ADDRESS } from "./address.js";
import { hint, html, link } from "./dom.js";
import { ANY_GAME } from "./finder.js";
import { fitPage, keepPageFitted } from "./fitting.js";
import { foldedForPhone, unfold } from "./folding.js";
import { setBots } from "./names.js";
import { chosenBot } from "./own.js";
import { arrive, followReader, restoreFolds, scrollBack } from "./place.js";
import { progressBanner } from "./progress.js";
import { noticeTouches, redrawInPlace, TOUCH_MS } from "./redraw.js";
import { botSearch } from "./search.js";

/** @import { Address } from "./address.js" */
/** @import { Standings } from "./data.js" */
/** @import { GameSource } from "./sample.js" */
/** @import { View, Visit } from "./views/view.js" */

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

/** @param {Element} section */
function sectionLink(section) {
    const anchor = link(`#${section.id}`, section.querySelector("h2")?.textContent ?? "");
    anchor.addEventListener("click", () => {
        unfold(section.id);
        fitPage();
    });
    return anchor;
}

/**
 * @param {Element[]} sections Of the overview, if that is on show.
 * @param {boolean} hasGames
 */
function navigationLinks(sections, hasGames) {
    const usual = [link("#", "Overview"), ...(hasGames ? [link(gamesAddress(ANY_GAME), "Games")] : [])];
    return [...(sections.length > 0 ? sections.map(sectionLink) : usual), link(PROJECTOR_ADDRESS, "Projector")];
}

function takeUpPlace() {
    const { section } = currentAddress();
    unfold(section);
    restoreFolds();
    fitPage();
    scrollBack(document.getElementById(section));
}

/**
 * Gives the function that takes newer results.
 * @template {Standings} Data
 * @param {Data} report
 * @param {object} parts
 * @param {GameSource} parts.source
 * @param {(visit: Visit<Data>, address: Address) => View | Promise<View>} parts.viewAt
 * @param {boolean} [parts.hasGames]
 * @param {boolean} [parts.hasFolder] Whether the reader may be the one who runs the tournament.
 * @param {() => string | null} [parts.ownBot]
 * @param {Element | null} [parts.status] It stands beside the name of the site.
 * @param {Element[]} [parts.pages] Links to the site's other pages.
 */
export function openFrame(report, { source, viewAt, hasGames = true, hasFolder = true, ownBot = chosenBot, status = null, pages = [] }) {
    const [nav, banner, lead, main] = [html("nav"), html("div"), html("div"), html("main")];
    const home = link("#", html("strong", {}, "Sea Battle Arena"));
    const masthead = html("div", { class: "masthead" }, home, status, nav, botSearch(() => report));
    document.body.append(html("header", {}, masthead, pages.length > 0 ? html("nav", { class: "pages", "aria-label": "For entrants" }, ...pages) : null, banner, lead), main, reportFooter(report));

    let visit = { leave: new AbortController(), kept: new Map(), isOverview: false, isDrawn: false, awaitsNews: false };
    let [retry, poll] = [0, 0];

    const draw = async () => {
        const current = visit;
        current.awaitsNews = false;
        setBots(report.bots, ownBot());
        const view = await viewAt({ report, source, hasFolder, left: current.leave.signal, kept: current.kept }, currentAddress());
        if (current !== visit) {
            return;
        }
        current.awaitsNews = !view.isStill && !view.isPolled;
        clearTimeout(poll);
        poll = view.isPolled ? setTimeout(() => current === visit && draw(), 1000) : 0;
        const sections = foldedForPhone(view.sections.filter((part) => part !== false), view.leading);
        document.title = `${view.title} - Sea Battle Arena`;
        document.body.classList.toggle("bare", view.isBare === true);
        const hasBanner = current.isOverview || (current.awaitsNews && !view.isBare && report.progress.state !== "complete");
        /** @type {[HTMLElement, Element[]][]} */
        const contents = [
            [nav, navigationLinks(current.isOverview ? sections : [], hasGames)],
            [banner, hasBanner ? [progressBanner(report, hasFolder)] : []],
            [lead, view.lead.filter((part) => part instanceof Element)],
            [main, sections],
        ];
        if (!current.isDrawn) {
            current.isDrawn = true;
            for (const [parent, parts] of contents) {
                parent.replaceChildren(...parts);
                parent.removeAttribute("style");
            }
            takeUpPlace();
        } else if (redrawInPlace(contents)) {
            clearTimeout(retry);
            retry = setTimeout(() => update(report), TOUCH_MS / 3);
        }
    };
    const go = () => {
        const { parts, query } = currentAddress();
        const isOverview = parts.length === 0;
        // A link with choices of its own needs the view to be made anew.
        const staysInView = isOverview && visit.isOverview && visit.isDrawn && (history.state !== null || String(query) === "");
        arrive(staysInView);
        if (staysInView) {
            takeUpPlace();
            return;
        }
        visit.leave.abort();
        visit = { leave: new AbortController(), kept: new Map(), isOverview, isDrawn: false, awaitsNews: false };
        draw();
    };
    /** @param {Data} next */
    const update = (next) => {
        report = next;
        if (visit.awaitsNews) {
            draw();
        }
    };
    noticeTouches();
    followReader();
    keepPageFitted();
    addEventListener("hashchange", go);
    go();
    return update;
}
