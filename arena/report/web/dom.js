/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | null} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        element.setAttribute(name, String(value));
    }
    element.append(...children.filter((child) => child !== null));
    return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
    return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
    return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Child[]} children
 */
export function section(id, title, ...children) {
    return html("section", { id }, html("h2", {}, title), ...children);
}

/**
 * @param {string} moment As in ISO 8601.
 * @param {string} lead
 */
export function localTime(moment, lead = "") {
    const text = new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return html("time", { datetime: moment }, lead + text);
}

/** @param {Child[]} children */
export function hint(...children) {
    return html("p", { class: "hint" }, ...children);
}

/**
 * @param {string} href
 * @param {Child[]} children
 */
export function link(href, ...children) {
    return html("a", { href }, ...children);
}

/**
 * Wide content scrolls by itself, so that the page never does.
 * @param {string} label
 * @param {Element} content
 */
export function scroller(label, content) {
    return html("div", { class: "scroller", role: "group", tabindex: 0, "aria-label": label }, content);
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
