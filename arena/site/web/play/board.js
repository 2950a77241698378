// A board to play on: a drawing, under a grid of buttons for the pointer, the finger and the keys.
import { html, svg } from "../../../report/web/dom.js";
import { cellName, columnName } from "../../../report/web/numbers.js";

/** @import { Rules } from "./state.js" */

const KEY_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent} event */
export function stepOfKey({ key }) {
    return key in KEY_STEPS ? KEY_STEPS[/** @type {keyof KEY_STEPS} */ (key)] : null;
}

export class Board {
    /** @type {(cell: number[]) => void} */
    onPick = () => {};

    /**
     * @param {Rules} rules
     * @param {string} title
     * @param {string} side Its class.
     */
    constructor({ width, height }, title, side) {
        this.width = width;
        this.height = height;
        this.cells = Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);
        this.buttons = this.cells.map((cell) => html("button", { type: "button", tabindex: -1, "aria-label": cellName(cell) }));
        this.grid = html("div", { class: "cells", role: "group", "aria-label": title }, ...this.buttons);
        this.drawing = svg("g");
        this.splashes = svg("g");
        this.fleet = html("div", { class: "fleet" });
        const picture = svg("svg", { viewBox: `-0.5 -0.5 ${width} ${height}`, "aria-hidden": "true" }, this.drawing, this.splashes);
        /** @type {(kind: string, count: number, name: (index: number) => string) => Element} */
        const labels = (kind, count, name) => html("div", { class: kind, "aria-hidden": "true" }, ...Array.from({ length: count }, (_, index) => html("span", {}, name(index))));
        const frame = html("div", { class: "frame" }, labels("columns", width, columnName), labels("rows", height, (y) => String(y + 1)), html("div", { class: "water" }, picture, this.grid));
        this.element = html("figure", { class: `side ${side}`, style: `--columns:${width};--rows:${height}` }, html("figcaption", {}, title), frame, this.fleet);
        this.cursor = [Math.floor(width / 2) - 1, Math.floor(height / 2) - 1];
        this.moveCursor(this.cursor, false);
        this.buttons.forEach((button, index) =>
            button.addEventListener("click", () => {
                this.moveCursor(this.cells[index]);
                this.onPick(this.cells[index]);
            }),
        );
        this.grid.addEventListener("keydown", (event) => {
            const step = stepOfKey(event);
            if (step && !event.defaultPrevented) {
                event.preventDefault();
                this.moveCursor([this.cursor[0] + step[0], this.cursor[1] + step[1]]);
            }
        });
    }

    /** @param {number[]} cell */
    has([x, y]) {
        return x >= 0 && y >= 0 && x < this.width && y < this.height;
    }

    /** @param {number[]} cell */
    buttonAt([x, y]) {
        return this.buttons[y * this.width + x];
    }

    /** @param {number[]} cell */
    moveCursor(cell, takesFocus = true) {
        if (this.has(cell)) {
            this.buttonAt(this.cursor).tabIndex = -1;
            this.cursor = cell;
            this.buttonAt(cell).tabIndex = 0;
        }
        if (takesFocus) {
            this.buttonAt(this.cursor).focus({ preventScroll: true });
        }
    }

    /**
     * It may be off the board.
     * @param {PointerEvent} event
     */
    cellUnder({ clientX, clientY }) {
        const box = this.grid.getBoundingClientRect();
        return [Math.floor(((clientX - box.left) / box.width) * this.width), Math.floor(((clientY - box.top) / box.height) * this.height)];
    }

    /**
     * @param {Element[]} marks
     * @param {(cell: number[]) => string} wordsFor What a screen reader says of a cell, after its name.
     */
    draw(marks, wordsFor) {
        this.drawing.replaceChildren(...marks);
        this.cells.forEach((cell, index) => this.buttons[index].setAttribute("aria-label", [cellName(cell), wordsFor(cell)].filter(Boolean).join(", ")));
    }

    /**
     * Only those cells light up under the pointer.
     * @param {((cell: number[]) => boolean) | null} isTarget Null while the board takes no move.
     */
    arm(isTarget) {
        this.element.classList.toggle("armed", isTarget !== null);
        this.cells.forEach((cell, index) => this.buttons[index].classList.toggle("target", isTarget?.(cell) ?? false));
    }

    /**
     * @param {number[]} cell
     * @param {string} kind
     */
    splash([x, y], kind) {
        const ring = svg("circle", { class: `splash ${kind}`, cx: x, cy: y, r: 0.5 });
        this.splashes.append(ring);
        setTimeout(() => ring.remove(), 900);
    }
}
