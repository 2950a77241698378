// Puts a view in the place of its own earlier drawing, without disturbing the reader.
import { fitPage } from "./fitting.js";
import { restoreFolds } from "./place.js";
import { noteReading } from "./reading.js";

/** A section that was just touched stays for this long, so that a tap lands and its answer can be read. */
export const TOUCH_MS = 3000;

/** A heading keeps the room of a line or two that it has lost, as they may soon be back. */
const MOST_SLACK_PX = 50;

/** @type {{target: EventTarget | null, at: number}} */
let lastTouch = { target: null, at: 0 };

export function noticeTouches() {
    addEventListener("pointerdown", ({ target }) => (lastTouch = { target, at: performance.now() }));
}

/** @param {Node} part */
function isInUse(part) {
    const selection = getSelection();
    const isTouched = lastTouch.target instanceof Node && part.contains(lastTouch.target);
    return (
        (isTouched && performance.now() - lastTouch.at < TOUCH_MS) ||
        (selection?.isCollapsed === false && part.contains(selection.anchorNode))
    );
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function noteScrolling(old, fresh) {
    const offsets = [...old.querySelectorAll(".scroller, .picker")].map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
    return () =>
        fresh.querySelectorAll(".scroller, .picker").forEach((box, index) => box.scrollTo(offsets[index]?.[0] ?? 0, offsets[index]?.[1] ?? 0));
}

/**
 * Gives whether a part was held back because the reader is using it.
 * @param {HTMLElement} parent
 * @param {Element[]} wanted
 * @param {(() => void)[]} afterwards Takes what is to be done once the page is fitted.
 */
function redrawChildren(parent, wanted, afterwards) {
    const olds = [...parent.children];
    let isHeldBack = false;
    const parts = wanted.map((fresh, index) => {
        const old = fresh.id ? olds.find(({ id }) => id === fresh.id) : olds[index];
        if (old === undefined || old === fresh || old.id !== fresh.id) {
            return fresh;
        }
        // A section that a view keeps is told of updates, so an equal one cannot stand in for it.
        if (old.isEqualNode(fresh) && !fresh.matches("section")) {
            return old;
        }
        if (isInUse(old)) {
            isHeldBack = true;
            return old;
        }
        afterwards.push(noteScrolling(old, fresh));
        return fresh;
    });
    olds.filter((old) => !parts.includes(old)).forEach((old) => old.remove());
    parts.forEach((part, index) => parent.children[index] === part || parent.insertBefore(part, parent.children[index] ?? null));
    return isHeldBack;
}

/**
 * Gives whether a part was held back because the reader is using it.
 * @param {[parent: HTMLElement, wanted: Element[]][]} contents
 */
export function redrawInPlace(contents) {
    const focused = document.activeElement;
    const afterwards = [noteReading(innerHeight / 3)];
    const headings = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("header > div")]);
    const heights = headings.map((part) => part.offsetHeight);
    // Until its charts are drawn the page is shorter, and would be scrolled up.
    document.body.style.minHeight = `${document.body.offsetHeight}px`;
    const isHeldBack = contents.map(([parent, wanted]) => redrawChildren(parent, wanted, afterwards)).includes(true);
    restoreFolds();
    fitPage();
    headings.forEach((part, index) => {
        part.style.minHeight = "";
        part.style.minHeight = heights[index] - part.offsetHeight <= MOST_SLACK_PX ? `${heights[index]}px` : "";
    });
    afterwards.forEach((step) => step());
    document.body.style.minHeight = scrollY > 0 ? `${Math.floor(scrollY + innerHeight)}px` : "";
    if (focused !== null && !focused.isConnected) {
        const same = [...document.querySelectorAll(focused.tagName)].find((other) => other.textContent === focused.textContent);
        /** @type {HTMLElement | undefined} */ (same)?.focus({ preventScroll: true });
    }
    return isHeldBack;
}
