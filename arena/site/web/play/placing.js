// The person places their fleet. The page shows where a ship would not fit, and the referee has the last word.
import { html } from "../../../report/web/dom.js";
import { hull, MARKS } from "../../../report/web/games/waters.js";
import { cellName } from "../../../report/web/numbers.js";
import { Board, stepOfKey } from "./board.js";

/** @import { Fleet } from "../../../report/web/games/waters.js" */
/** @import { Table } from "./game.js" */
/** @import { Rules } from "./state.js" */

/** @typedef {{name: string, isMine: boolean, cells: number[][]}} Piece */

const DRAFT_KEY = "seabattle fleet";

/** @param {Fleet} fleet */
function piecesOf({ ships, mines }) {
    return [...ships.map((ship) => ({ ...ship, isMine: false })), ...mines.map((cell) => ({ name: "mine", isMine: true, cells: [cell] }))];
}

/** @param {number[][]} cells */
function cornerOf(cells) {
    return [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
}

/**
 * Moved by that step, or as far as the board allows.
 * @param {Rules} rules
 * @param {number[][]} cells
 * @param {number[]} step
 */
function moved({ width, height }, cells, step) {
    const [dx, dy] = [width, height].map((side, axis) => {
        const places = cells.map((cell) => cell[axis]);
        return Math.max(-Math.min(...places), Math.min(step[axis], side - 1 - Math.max(...places)));
    });
    return cells.map(([x, y]) => [x + dx, y + dy]);
}

/**
 * In its next outline that the board has room for, and still on `pivot` if it can be.
 * @param {Rules} rules
 * @param {Piece} piece
 * @param {number[]} pivot
 */
function turned(rules, { name, isMine, cells }, pivot) {
    const all = rules.kinds.find((kind) => !isMine && kind.name === name)?.outlines ?? [[[0, 0]]];
    const outlines = all.filter((outline) => outline.every(([x, y]) => x < rules.width && y < rules.height));
    const [left, top] = cornerOf(cells);
    const now = outlines.findIndex((outline) => String(outline) === String(cells.map(([x, y]) => [x - left, y - top])));
    const next = outlines[(now + 1) % outlines.length];
    const held = next[Math.max(cells.findIndex((cell) => String(cell) === String(pivot)), 0)];
    return moved(rules, next, [pivot[0] - held[0], pivot[1] - held[1]]);
}

/**
 * @param {Rules} rules
 * @param {Piece[]} pieces
 */
function clashing({ gap }, pieces) {
    /** @type {(one: Piece, other: Piece) => boolean} */
    const clash = (one, other) => {
        const steps = [[0, 0], ...(one.isMine || other.isMine ? [] : gap)].map(String);
        return one !== other && one.cells.some(([x, y]) => other.cells.some(([u, v]) => steps.includes(String([u - x, v - y]))));
    };
    return pieces.filter((one) => pieces.some((other) => clash(one, other)));
}

/**
 * Lets the pointer and the keys move the pieces.
 * @param {Rules} rules
 * @param {Board} board
 * @param {(cell: number[]) => Piece | undefined} pieceAt
 * @param {(held?: Piece) => void} redraw
 */
function handlePieces(rules, board, pieceAt, redraw) {
    /** @type {{piece: Piece, from: number[], cells: number[][], hasMoved: boolean} | null} */
    let drag = null;
    /** @type {Piece | undefined} */
    let carried;
    board.grid.addEventListener("pointerdown", (event) => {
        const from = board.cellUnder(event);
        const piece = pieceAt(from);
        carried = undefined;
        if (piece && event.isPrimary && event.button === 0) {
            drag = { piece, from, cells: piece.cells, hasMoved: false };
            board.grid.setPointerCapture(event.pointerId);
        }
        redraw(piece);
    });
    board.grid.addEventListener("pointermove", (event) => {
        const [x, y] = board.cellUnder(event);
        if (drag && (drag.hasMoved || String([x, y]) !== String(drag.from))) {
            drag.hasMoved = true;
            drag.piece.cells = moved(rules, drag.cells, [x - drag.from[0], y - drag.from[1]]);
            redraw(drag.piece);
        }
    });
    board.grid.addEventListener("lostpointercapture", ({ target }) => {
        // A finger's capture by a button is lost too, when the grid takes it over.
        if (target === board.grid && drag) {
            drag.piece.cells = drag.hasMoved ? drag.piece.cells : turned(rules, drag.piece, drag.from);
            drag = null;
            redraw();
        }
    });
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
        const [step, piece] = [stepOfKey(event), carried ?? pieceAt(board.cursor)];
        if (step && carried) {
            const [before, cells] = [cornerOf(carried.cells), moved(rules, carried.cells, step)];
            carried.cells = cells;
            board.moveCursor(board.cursor.map((place, axis) => place + cornerOf(cells)[axis] - before[axis]));
        } else if (event.key.toLowerCase() === "r" && piece && !event.ctrlKey && !event.metaKey) {
            piece.cells = turned(rules, piece, board.cursor);
        } else if (["Enter", " ", "Escape"].includes(event.key)) {
            carried = carried || event.key === "Escape" ? undefined : piece;
        } else {
            return;
        }
        event.preventDefault();
        redraw(carried);
    };
    board.grid.addEventListener("keydown", onKey, { capture: true });
}

/**
 * Returns once the referee has accepted a fleet.
 * @param {Table} table
 */
export async function placeFleet({ offer: { rules }, sitting, main, signal }) {
    const board = new Board(rules, "Your fleet", "placing");
    const draftName = `${sitting.id} ${sitting.state.game}`;
    const draft = JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? "{}");
    /** @type {Piece[]} */
    let pieces = draft.name === draftName ? draft.pieces : piecesOf(sitting.state.fleet);
    const start = html("button", { type: "button", class: "primary" }, "Start the battle");
    const shuffle = html("button", { type: "button" }, "Place them for me");
    const problem = html("p", { class: "foul", role: "status" });
    /** @param {number[]} cell */
    const pieceAt = (cell) => pieces.findLast(({ cells }) => cells.some((part) => String(part) === String(cell)));

    /** @param {Piece} [held] */
    const redraw = (held) => {
        // The one that was handled last lies on top.
        pieces = held ? [...pieces.filter((piece) => piece !== held), held] : pieces;
        const wrong = clashing(rules, pieces);
        const marks = pieces.flatMap((piece) => {
            const state = [wrong.includes(piece) && "refused", piece === held && "held", piece.isMine && "buoy"].filter(Boolean).join(" ");
            return [hull(state, piece.cells, piece.name), ...(piece.isMine ? [MARKS.mine(piece.cells[0])] : [])];
        });
        board.draw(marks, (cell) => pieceAt(cell)?.name ?? "");
        board.arm((cell) => pieceAt(cell) !== undefined);
        start.disabled = wrong.length > 0;
        const cause = wrong.some(({ isMine }) => isMine) ? "A mine needs a cell of its own." : rules.sentences[1];
        problem.textContent = wrong.length > 0 ? `The ${wrong[wrong.length - 1].name} at ${cellName(wrong[wrong.length - 1].cells[0])} does not fit. ${cause}` : "";
        sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ name: draftName, pieces }));
    };
    handlePieces(rules, board, pieceAt, redraw);
    const { opponent, adaptation, messages } = sitting.state;
    const orders = html(
        "section",
        { class: "orders" },
        html("h1", {}, "Place your fleet"),
        html("p", {}, `Drag a ship to move it, and tap or click it to turn it. ${messages[0].first ? "You fire" : `Then ${opponent} fires`} first.`),
        html("div", { class: "buttons" }, start, shuffle),
        problem,
        adaptation ? html("p", { class: "adaptation" }, adaptation) : null,
        html("p", { class: "hint keys" }, "With keys: the arrows move, Enter picks a ship up and puts it down, and R turns it."),
    );
    main.replaceChildren(html("div", { class: "table setting-up" }, orders, board.element));
    redraw();
    start.focus({ preventScroll: true });
    for (;;) {
        const pressed = await new Promise((resolve) => [start, shuffle].forEach((button) => (button.onclick = () => resolve(button))));
        const [ships, mines] = [false, true].map((kind) => pieces.filter(({ isMine }) => isMine === kind).map(({ cells }) => cells));
        await sitting.send(pressed === shuffle ? { wish: "fleet" } : { ships, mines: mines.flat() });
        signal.throwIfAborted();
        if (sitting.state.messages.at(-1)?.type !== "place") {
            return;
        }
        pieces = pressed === shuffle ? piecesOf(sitting.state.fleet) : pieces;
        redraw();
        problem.textContent = sitting.state.refusal ?? "";
    }
}
