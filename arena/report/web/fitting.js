// Makes what has been drawn fit the window: charts, headlines, tables and names.
import { html } from "./dom.js";
import { shortName } from "./names.js";
import { isOwnScroll, noteReading } from "./reading.js";

/** @import { Child } from "./dom.js" */

const SMALLEST_HEADLINE_PX = 17;
const TOP_ROW_PX = 40;

/** @type {CanvasRenderingContext2D | undefined} */
let canvas;

/**
 * Gives a function that tells how wide a text is in that element's type, in pixels.
 * @param {Element} element
 * @param {string} [font] The weight and the size, if they are not the element's.
 */
export function textMeasure(element, font = undefined) {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
    const whole = `${font ?? `${fontWeight} ${fontSize}`} ${fontFamily}`;
    return (/** @type {string} */ text) => {
        canvas ??= /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
        canvas.font = whole;
        return canvas.measureText(text).width;
    };
}

/**
 * A box that is drawn at its real width, and again when that changes, so that its text never shrinks.
 * @param {(width: number, box: HTMLElement) => void} draw
 */
export function responsive(draw) {
    const box = html("div", { class: "responsive" });
    let drawnWidth = 0;
    box.addEventListener("fit", () => {
        if (box.clientWidth > 0 && box.clientWidth !== drawnWidth) {
            drawnWidth = box.clientWidth;
            draw(drawnWidth, box);
        }
    });
    return box;
}

/** @param {HTMLElement} heading */
function isOverTwoLines(heading) {
    return heading.offsetHeight > 2.5 * parseFloat(getComputedStyle(heading).lineHeight);
}

/**
 * First smaller type, and then a gap in its longest part, which is a name.
 * @param {HTMLElement} heading
 */
function squeeze(heading) {
    for (let size = parseFloat(getComputedStyle(heading).fontSize); size > SMALLEST_HEADLINE_PX && isOverTwoLines(heading); ) {
        size = Math.max(0.9 * size, SMALLEST_HEADLINE_PX);
        heading.style.fontSize = `${size}px`;
    }
    const part = [...heading.querySelectorAll(".name"), ...heading.childNodes].reduce((a, b) => (String(b.textContent).length > String(a.textContent).length ? b : a));
    const letters = [...String(part.textContent)];
    for (let kept = Math.floor(letters.length / 2) - 1; kept > 4 && isOverTwoLines(heading); kept--) {
        heading.title ||= String(heading.textContent);
        part.textContent = `${letters.slice(0, kept).join("")}…${letters.slice(-kept).join("")}`;
    }
}

/**
 * A heading of two lines at most. What has no room in it goes underneath, in smaller type.
 * @param {Child[]} lead
 * @param {Child[]} rest It begins with the space or the punctuation that joins it on.
 * @param {boolean} isSplit Even where there is room, so that it keeps its height as its words change.
 */
export function headline(lead, rest = [], isSplit = false) {
    /** @param {Child[]} parts */
    const copy = (parts) => parts.map((part) => (part instanceof Node ? part.cloneNode(true) : part));
    const box = responsive(() => {
        box.replaceChildren(html("h1", {}, ...copy([...lead, ...rest])));
        if (isSplit || isOverTwoLines(/** @type {HTMLElement} */ (box.firstChild))) {
            const [joint, ...others] = copy(rest);
            const heading = html("h1", {}, ...copy(lead));
            box.replaceChildren(heading, html("p", { class: "deck" }, String(joint ?? "").replace(/^[,:.]?\s*/, ""), ...others));
            squeeze(heading);
        }
    });
    box.classList.add("headline");
    return box;
}

/** Each table and bracket takes the first layout in which none of it is out of sight. */
function fitTables() {
    let open = [...document.querySelectorAll(".scroller:has(> .figures, > .bracket)")];
    for (const layout of ["roomy", "tight", "barless", "narrow"]) {
        open.forEach((box) => (box.className = `scroller ${layout}`));
        open = open.filter((box) => box.scrollWidth > box.clientWidth + 1);
    }
}

/**
 * Shortens each name that must stay on one line, by as little as it can.
 * @param {ParentNode} root
 */
export function fitNames(root) {
    const tags = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".one-line .name")]);
    tags.filter((tag) => tag.title).forEach((tag) => (tag.textContent = tag.title));
    const tooLong = tags.filter((tag) => tag.scrollWidth > tag.clientWidth).map((tag) => ({ tag, room: tag.clientWidth - 2, widthOf: textMeasure(tag) }));
    for (const { tag, room, widthOf } of tooLong) {
        tag.title = String(tag.textContent);
        tag.textContent = shortName(tag.title, (text) => widthOf(text) <= room);
    }
}

export function fitPage() {
    fitTables();
    document.querySelectorAll(".responsive").forEach((box) => box.dispatchEvent(new Event("fit")));
    fitNames(document);
}

export function keepPageFitted() {
    let width = document.body.clientWidth;
    // By the time that a new width is told the page has moved, so the place is noted beforehand.
    let scrollBack = noteReading(TOP_ROW_PX);
    addEventListener("scroll", () => document.body.clientWidth === width && !isOwnScroll() && (scrollBack = noteReading(TOP_ROW_PX)));
    const refit = () => {
        if (document.body.clientWidth !== width) {
            width = document.body.clientWidth;
            document.querySelectorAll("header > div").forEach((part) => part.removeAttribute("style"));
            fitPage();
            scrollBack();
        }
    };
    new ResizeObserver(() => requestAnimationFrame(refit)).observe(document.body);
    // The summary is clicked before its fold opens.
    addEventListener("click", ({ target }) => target instanceof Element && target.closest("summary") && requestAnimationFrame(fitPage));
}
