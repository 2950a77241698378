// A class with names of real length, and measures of what a reader can see of a page.
const NAMES = [
    "Maximiliane-Oberhofer-battleship-v2",
    "nguyen_thi_minh_khai_4471902",
    "cs101-hw4-team-kraken-final",
    "cs101-hw4-team-kraken-final-v2",
    "Aleksandra-Wiśniewska-Kowalczyk",
    "Zoë #1 + 100%?&",
    "Ann",
    "ann",
    "Li-Weiming",
    "Li-Wei",
    "W".repeat(64),
];

export const CLASS = [...NAMES, ...Array.from({ length: 19 }, (_, number) => `battleship-homework-2026-student${number}-final`)];

export const CLASS_BOTS = CLASS.map((name, number) => `${name}=${["random", "easy", "medium"][number % 3]}`);

export const PROJECTOR = { at: "#/projector", viewport: { width: 1920, height: 1080 } };

export const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor({ timeout: 120_000 });

export const headlineLines = (page) => page.locator("h1").evaluate((heading) => Math.round(heading.offsetHeight / parseFloat(getComputedStyle(heading).lineHeight)));

/** The text of each name that is cut off, and of each box that scrolls sideways. */
export const outOfSight = (page) =>
    page.locator(".name, .scroller, .responsive").evaluateAll((all) => all.filter((one) => one.clientWidth > 0 && one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent.slice(0, 80)));

/** The size and the box of each piece of text that is on show. */
export const textsOnShow = (page) =>
    page.evaluate(() => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) {
            const [node, range] = [walker.currentNode, new Range()];
            range.selectNode(node);
            const { left, top, right, bottom, width } = range.getBoundingClientRect();
            if (node.data.trim() && width > 0) {
                texts.push({ text: node.data, size: parseFloat(getComputedStyle(node.parentElement).fontSize), left, top, right, bottom });
            }
        }
        return texts;
    });

/** Boxes may touch, as lines of text do. */
export const overlap = (one, other, slack = 0.5) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > slack && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > slack;
