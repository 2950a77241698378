import { html, svg } from "./dom.js";
import { responsive } from "./fitting.js";
import { isOwn, nameTag } from "./names.js";
import { figure, largest, scale, ticks } from "./numbers.js";

/** @import { Point } from "./data.js" */

/** @typedef {{name: string, slot: number, points: Point[]}} Series */

/**
 * @typedef {object} Axes
 * @property {string} title
 * @property {string} across What the steps are.
 * @property {(value: number, decimals: number) => string} format Of the values.
 * @property {number} [top] By default the largest value.
 */

/** @param {number} slot */
export function swatch(slot) {
    const line = svg("line", { class: "line", x1: 1, x2: 25, y1: 5, y2: 5 });
    return svg("svg", { class: `swatch slot-${slot}`, width: 26, height: 10, "aria-hidden": "true" }, line);
}

/**
 * @param {Series} series
 * @param {(step: number) => number} x
 * @param {(value: number) => number} y
 */
function bandAndLine({ name, slot, points }, x, y) {
    const means = points.map(([step, mean]) => `${x(step)},${y(mean)}`);
    const lows = points.map(([step, mean, low]) => `${x(step)},${y(low ?? mean)}`);
    const highs = points.map(([step, mean, , high]) => `${x(step)},${y(high ?? mean)}`);
    const dots = points.length <= 12 ? points : [];
    return svg(
        "g",
        { class: `slot-${slot}${isOwn(name) ? " mine" : ""}` },
        svg("polygon", { class: "band", points: [...lows, ...highs.reverse()].join(" ") }),
        svg("polyline", { class: "line", points: means.join(" ") }),
        ...dots.map(([step, mean]) => svg("circle", { class: "dot", cx: x(step), cy: y(mean), r: 2.5 })),
    );
}

/**
 * @param {Series[]} allSeries
 * @param {Axes} axes
 * @param {number} width
 * @param {(step: number | null) => void} onPoint
 */
function plotLines(allSeries, axes, width, onPoint) {
    const points = allSeries.flatMap((series) => series.points);
    const [first, last] = [Math.min(...points.map(([step]) => step)), largest(points.map(([step]) => step))];
    const top = axes.top ?? (largest(points.map(([, mean, , high]) => high ?? mean)) || 1);
    const [left, right, floor, height] = [42, width - 12, 232, 274];
    const x = scale(first, last, left, right);
    const unclamped = scale(0, top, floor, 10);
    /** @param {number} value */
    const y = (value) => unclamped(Math.min(Math.max(value, 0), top));

    const plot = svg("svg", { class: "plot", width, height, role: "img", "aria-label": axes.title });
    for (const tick of ticks(0, top, 6)) {
        plot.append(
            svg("line", { class: "grid", x1: left, x2: right, y1: y(tick), y2: y(tick) }),
            svg(
                "text",
                { class: "end", x: left - 7, y: y(tick) + 4 },
                axes.format(tick, top < 5 && !axes.top ? 1 : 0),
            ),
        );
    }
    for (const tick of ticks(first, last, width / 55, 1)) {
        plot.append(svg("text", { x: x(tick), y: floor + 18 }, figure(tick)));
    }
    const cursor = svg("line", { class: "cursor", y1: 10, y2: floor, visibility: "hidden" });
    plot.append(
        svg("text", { x: (left + right) / 2, y: height - 5 }, axes.across),
        ...allSeries.map((series) => bandAndLine(series, x, y)).reverse(),
        cursor,
    );
    plot.addEventListener("pointermove", (event) => {
        const at = event.clientX - plot.getBoundingClientRect().left;
        const [step] = points.reduce((a, b) => (Math.abs(x(a[0]) - at) <= Math.abs(x(b[0]) - at) ? a : b));
        cursor.setAttribute("transform", `translate(${x(step)})`);
        cursor.setAttribute("visibility", "visible");
        onPoint(step);
    });
    plot.addEventListener("pointerleave", () => {
        cursor.setAttribute("visibility", "hidden");
        onPoint(null);
    });
    return plot;
}

/**
 * Means with their confidence bands. The legend gives the values under the pointer.
 * @param {Series[]} allSeries
 * @param {Axes} axes
 */
export function lineChart(allSeries, axes) {
    const shown = allSeries.filter((series) => series.points.length > 0);
    if (shown.length === 0) {
        return null;
    }
    const legend = html("div", { class: "legend" });
    /** @param {number | null} step */
    const showValues = (step) => {
        const entries = shown.map(({ name, slot, points }) => {
            const point = step === null ? undefined : points.filter(([at]) => at <= step).at(-1);
            return html(
                "span",
                {},
                swatch(slot),
                nameTag(name),
                html("b", {}, point ? axes.format(point[1], 1) : ""),
            );
        });
        legend.replaceChildren(...entries);
    };
    showValues(null);
    return html(
        "div",
        {},
        responsive((width, box) => box.replaceChildren(plotLines(shown, axes, width, showValues))),
        legend,
    );
}
