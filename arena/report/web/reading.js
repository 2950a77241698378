// Keeps what the reader is at still in the window, while an update or a new width changes what is above it.

const PARTS = "tr, li, .pairing, .chart, section";

/** Scrolling is in whole pixels, so while the reader keeps still the rest is carried over, or it would add up. */
let last = { scroll: NaN, rest: 0 };

/** @param {Element} element */
function topOf(element) {
    return element.getBoundingClientRect().top;
}

/** @param {Element} element */
function isInWindow(element) {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
}

/**
 * The field that they type in, or else what they point at, or else what is that far down the window.
 * @param {number} height
 */
function partBeingRead(height) {
    const field = document.querySelector("main :is(input, select, textarea):focus");
    // A touch screen goes on hovering over what was last tapped.
    const pointedAt = matchMedia("(hover: hover)").matches ? [...document.querySelectorAll("main > section :hover")].at(-1) : null;
    const [pointed, looked] = [pointedAt, document.elementFromPoint(innerWidth / 2, height)].map((point) => point?.closest(".responsive") ?? point?.closest(PARTS));
    const nextSection = [...document.querySelectorAll("main > section")].find((section) => section.getBoundingClientRect().bottom > height);
    return [field, pointed, looked, nextSection].find((part) => part && isInWindow(part));
}

/**
 * Gives a function that scrolls the part being read back to where it is now. If that part has been drawn anew, its
 * section stands in for it.
 * @param {number} height Where in the window a reader who shows no other sign is taken to look.
 */
export function noteReading(height) {
    const part = partBeingRead(height);
    if (!part || scrollY === 0) {
        return () => {};
    }
    const section = part.closest("main > section") ?? part;
    const rest = last.scroll === scrollY ? last.rest : 0;
    const [partTop, sectionTop] = [topOf(part) - rest, topOf(section) - rest];
    return () => {
        const heir = document.getElementById(section.id);
        const moved = part.isConnected ? topOf(part) - partTop : heir ? topOf(heir) - sectionTop : 0;
        // Any scrolling would end the reader's own.
        if (Math.round(moved) !== 0) {
            scrollBy(0, Math.round(moved));
        }
        last = { scroll: scrollY, rest: moved - Math.round(moved) };
    };
}

/** Whether the page is where it was last scrolled to here, and so not by the reader. */
export function isOwnScroll() {
    return last.scroll === scrollY;
}
