// The choice of an opponent.
import { html } from "../../../report/web/dom.js";

/** @import { Offer } from "./state.js" */

/**
 * @param {Offer} offer
 * @param {(choice: string) => void} switchTo
 * @param {() => boolean} isUnderWay
 */
export function opponentPicker({ levels, own, usual, isFixed }, switchTo, isUnderWay) {
    /** @type {(value: string, text?: string) => Element} */
    const option = (value, text = value) => html("option", { value }, text);
    const skills = Array.from({ length: 11 }, (_, tenth) => `skill:${10 * tenth}`);
    const select = html(
        "select",
        isFixed ? { disabled: "" } : {},
        html("optgroup", { label: "Levels" }, ...levels.map(({ name }) => option(name))),
        option("adaptive", "one that follows my skill"),
        own === null ? null : option("own", `my bot, ${own}`),
        html("optgroup", { label: "From 0 to 100" }, ...[...new Set([...skills, ...(usual.startsWith("skill:") ? [usual] : [])])].map((name) => option(name))),
    );
    const confirmation = html("button", { type: "button", hidden: "" }, "Leave this game, and switch");
    select.value = usual;
    let current = usual;
    select.addEventListener("change", () => {
        confirmation.hidden = !isUnderWay() || select.value === current;
        if (!isUnderWay()) {
            switchTo(select.value);
        }
    });
    confirmation.addEventListener("click", () => switchTo(select.value));
    return {
        element: html("div", { class: "picker" }, html("label", {}, "Opponent ", select), confirmation),
        choice: () => select.value || usual,
        /** @param {string} choice */
        show: (choice) => {
            [select.value, current, confirmation.hidden] = [choice, choice, true];
        },
    };
}
