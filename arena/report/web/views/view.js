// What the views have in common.
import { hint, link } from "../dom.js";
import { headline } from "../fitting.js";

/** @import { Report, Standings } from "../data.js" */
/** @import { Child } from "../dom.js" */
/** @import { GameSource } from "../sample.js" */

/**
 * A view is made anew whenever live results change, and `kept` lasts through that. `left` is aborted when the
 * reader goes to another view.
 * @template {Standings} [Data=Report]
 * @typedef {object} Visit
 * @property {Data} report
 * @property {GameSource} source
 * @property {boolean} hasFolder Whether the reader may be the one who runs the tournament.
 * @property {AbortSignal} left
 * @property {Map<string, {element: Element, content: string}>} kept
 */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {Child[]} lead
 * @property {(Element | false)[]} sections
 * @property {string[]} [leading] The ids of the sections that a phone shows at once. By default all.
 * @property {boolean} [isStill] No new result changes it.
 * @property {boolean} [isPolled] It fetches what it shows, and so is made anew every second.
 * @property {boolean} [isBare] It has the window to itself.
 */

/**
 * A section that holds something of the reader's, such as a choice, and so is made again only when `content`
 * differs. Otherwise it is sent an `update` event, whose detail is the new report.
 * @param {Visit<Standings>} visit
 * @param {string} key
 * @param {() => Element} make
 * @param {unknown} content
 */
export function keptSection({ kept, report }, key, make, content = null) {
    const before = kept.get(key);
    if (before?.content === JSON.stringify(content)) {
        before.element.dispatchEvent(new CustomEvent("update", { detail: report }));
        return before.element;
    }
    const element = make();
    kept.set(key, { element, content: JSON.stringify(content) });
    return element;
}

/**
 * @param {string} title
 * @param {string} why
 * @returns {View}
 */
export function missingView(title, why) {
    return { title, lead: [headline([title]), hint(why), hint(link("#", "Back to the standings"))], sections: [] };
}

/** @param {string} name */
export function missingBotView(name) {
    return missingView("No such bot", `The ranking has no bot called ${name}.`);
}
