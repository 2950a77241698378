// The button under a replay that lays the review's heat map over it, and the list of the worst shots.
import { hint, html } from "./dom.js";
import { nameTag } from "./names.js";
import { cellName, percent } from "./numbers.js";

/** @import { Review, ReviewedShot } from "./data.js" */

/** @param {ReviewedShot} shot */
export function shotVerdict({ cell, chance, best, best_chance: bestChance, exact }) {
    if (chance === null) {
        return "";
    }
    const own = `${cellName(cell)} had ${exact ? "" : "about "}${percent(chance)}`;
    return bestChance > chance + 0.005 ? `${own}, and ${cellName(best)} ${percent(bestChance)}.` : `${own}, as good as any.`;
}

/**
 * @param {string[]} names By seat.
 * @param {() => Promise<Review>} load
 * @param {(shown: Review | null) => void} onToggle
 * @param {(step: number) => void} goTo
 */
export function reviewPanel(names, load, onToggle, goTo) {
    const label = "Heat map";
    const button = html("button", { type: "button", "aria-pressed": "false" }, label);
    const findings = html("div");
    /** @type {Review | Error | null} */
    let review = null;

    /** @param {ReviewedShot} shot */
    const worstRow = (shot) => {
        const jump = html("button", { type: "button", class: "plain" }, `Move ${shot.move}`);
        jump.addEventListener("click", () => goTo(shot.move));
        return html("li", {}, jump, html("span", {}, nameTag(names[shot.by]), `: ${shotVerdict(shot)}`));
    };
    button.addEventListener("click", async () => {
        if (review === null || review instanceof Error) {
            Object.assign(button, { disabled: true, textContent: "Reviewing…" });
            review = await load().catch((/** @type {Error} */ error) => error);
            Object.assign(button, { disabled: false, textContent: label });
        }
        if (review instanceof Error) {
            findings.replaceChildren(hint(review.message));
            return;
        }
        const isOn = button.getAttribute("aria-pressed") === "false";
        button.setAttribute("aria-pressed", String(isOn));
        const parts = [
            hint("Each cell's chance to hold a ship, in percent, as the shooter could know it. A ring marks the likeliest."),
            review.worst.length > 0 ? html("h3", {}, "The worst shots") : "",
            html("ol", {}, ...review.worst.map(worstRow)),
            hint(review.caveat),
        ];
        findings.replaceChildren(...(isOn ? parts : []));
        onToggle(isOn ? review : null);
    });
    return html("div", { class: "review" }, button, findings);
}
