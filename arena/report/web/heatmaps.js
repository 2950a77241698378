import { html, svg } from "./dom.js";
import { labelledGrid } from "./grid.js";
import { nameLink } from "./names.js";
import { cellName, largest, percent, sum } from "./numbers.js";

/** @import { Measure, Metric, Subject } from "./data.js" */

/** @param {Measure} measure */
function cellShares({ counts, games }) {
    return counts.map((count) => count / games);
}

/**
 * @param {Subject} subject
 * @param {Metric} metric
 * @param {number[]} shares
 * @param {number} top The share that gets the full colour.
 */
function heatMap(subject, { label, width, height }, shares, top) {
    const cells = shares.map((share, index) => {
        const [x, y] = [index % width, Math.floor(index / width)];
        const place = { x: x - 0.47, y: y - 0.47, width: 0.94, height: 0.94, rx: 0.1 };
        const title = svg("title", {}, `${cellName([x, y])}: ${percent(share, 1)}`);
        return svg("rect", { ...place, "fill-opacity": 0.05 + (0.95 * share) / top }, title);
    });
    const range =
        shares.length > 0 ? `${percent(Math.min(...shares))} to ${percent(largest(shares))}` : "no games";
    return html(
        "figure",
        { class: "heatmap" },
        html("figcaption", {}, nameLink(subject.name)),
        labelledGrid({ width, height }, `${label}: ${subject.name}`, ...cells),
        html("small", {}, range),
    );
}

/**
 * One map for each subject. Each starts at 0 and has its own top, so that one bot with a fixed habit does
 * not wash out the others; an even spread is always pale.
 * @param {Subject[]} subjects
 * @param {Metric} metric
 * @param {number} index Of the metric.
 */
export function heatMaps(subjects, metric, index) {
    const maps = subjects.map((subject) => {
        const shares = cellShares(subject.measures[index]);
        return heatMap(
            subject,
            metric,
            shares,
            Math.max(largest(shares), (2.5 * sum(shares)) / shares.length) || 1,
        );
    });
    return html("div", { class: "heatmaps" }, ...maps);
}
