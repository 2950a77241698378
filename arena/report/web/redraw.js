// Puts a view in the place of its own earlier drawing, without disturbing the reader.
import { drawResponsive } from "./dom.js";

/** A section that was just touched stays for this long, so that a tap lands and its answer can be read. */
export const TOUCH_MS = 3000;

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
    const offsets = [...old.querySelectorAll(".scroller")].map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
    return () =>
        fresh.querySelectorAll(".scroller").forEach((box, index) => box.scrollTo(offsets[index]?.[0] ?? 0, offsets[index]?.[1] ?? 0));
}

/**
 * Gives whether a part was held back because the reader is using it.
 * @param {HTMLElement} parent
 * @param {Element[]} wanted
 */
export function redrawChildren(parent, wanted) {
    const olds = [...parent.children];
    const focused = document.activeElement;
    /** @type {(() => void)[]} */
    const afterwards = [];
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
    // Until the charts are drawn the page is shorter, and would be scrolled up.
    parent.style.minHeight = `${parent.offsetHeight}px`;
    olds.filter((old) => !parts.includes(old)).forEach((old) => old.remove());
    parts.forEach((part, index) => parent.children[index] === part || parent.insertBefore(part, parent.children[index] ?? null));
    drawResponsive();
    parent.style.minHeight = "";
    afterwards.forEach((step) => step());
    if (focused !== null && !focused.isConnected) {
        const same = [...parent.querySelectorAll(focused.tagName)].find((other) => other.textContent === focused.textContent);
        /** @type {HTMLElement | undefined} */ (same)?.focus({ preventScroll: true });
    }
    return isHeldBack;
}
