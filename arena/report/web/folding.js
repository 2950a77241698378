// On a phone, a long view leads with what matters, and has each other section a tap away.
import { html } from "./dom.js";

/** @param {Element} section */
function folded(section) {
    const [title, ...content] = section.children;
    if (title instanceof HTMLHeadingElement) {
        section.replaceChildren(html("details", { id: `fold-${section.id}` }, html("summary", {}, title), ...content));
    }
    return section;
}

/**
 * @param {Element[]} sections
 * @param {string[]} [leading] The ids of those that stay open. By default all do.
 */
export function foldedForPhone(sections, leading) {
    if (leading === undefined || !matchMedia("(max-width: 700px)").matches) {
        return sections;
    }
    return [...sections.filter(({ id }) => leading.includes(id)), ...sections.filter(({ id }) => !leading.includes(id)).map(folded)];
}

/** @param {string} id Of a section. */
export function unfold(id) {
    document.getElementById(`fold-${id}`)?.setAttribute("open", "");
}
