// Says whether the tournament is being played, when its last game was, and how to go on.
import { hint, html, localTime } from "./dom.js";

/** @import { Standings } from "./data.js" */

/** @param {string} command */
function typed(command) {
    return html("code", {}, `seabattle ${command} DIR`);
}

/**
 * @param {Standings} report
 * @param {boolean} hasFolder Whether the reader may be the one who runs it.
 */
export function howToGoOn({ progress, writtenAt }, hasFolder) {
    if (progress.state === "stopped") {
        return hasFolder ? ["To go on, run ", typed(progress.resumedBy), "."] : ["It goes on when the organiser starts it again."];
    }
    return writtenAt ? [typed("report"), " writes this page again, and ", typed("serve"), " follows the games live."] : [];
}

/** @param {Standings} report */
export function stateWords({ progress, writtenAt }) {
    const title = writtenAt ? [`${progress.title} when this page was written, on `, localTime(writtenAt)] : [progress.title];
    return html("span", {}, html("strong", {}, ...title, ":"), ` ${progress.text}.`);
}

/** @param {Standings} report */
export function lastGameTime({ progress }) {
    return progress.lastGameAt === null ? null : localTime(progress.lastGameAt, "Last game: ");
}

/**
 * @param {Standings} report
 * @param {boolean} hasFolder
 */
export function progressBanner(report, hasFolder) {
    const { state, played, scheduled } = report.progress;
    const advice = howToGoOn(report, hasFolder);
    return html(
        "div",
        { class: `progress ${state}` },
        stateWords(report),
        lastGameTime(report),
        scheduled > 0 ? html("progress", { value: played, max: scheduled, "aria-label": "Games played" }) : null,
        advice.length > 0 ? hint(...advice) : null,
    );
}
