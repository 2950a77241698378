// What the views have in common.
import { hint, html, link } from "../dom.js";

/** @import { Report } from "../data.js" */
/** @import { Child } from "../dom.js" */
/** @import { GameSource } from "../sample.js" */

/**
 * `left` is aborted when the reader goes to another view.
 * @typedef {{report: Report, source: GameSource, left: AbortSignal}} Visit
 */

/** @typedef {{title: string, lead: Child[], sections: (Element | false)[]}} View */

/**
 * @param {string} title
 * @param {string} why
 * @returns {View}
 */
export function missingView(title, why) {
    return { title, lead: [html("h1", {}, title), hint(why), hint(link("#", "Back to the standings"))], sections: [] };
}

/** @param {string} name */
export function missingBotView(name) {
    return missingView("No such bot", `The ranking has no bot called ${name}.`);
}
