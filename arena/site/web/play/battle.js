// The shooting, from the first move to the last.
import { html, sleep } from "../../../report/web/dom.js";
import { nameTag } from "../../../report/web/names.js";
import { cellName, counted } from "../../../report/web/numbers.js";
import { Seas } from "./seas.js";

/** @import { Table } from "./game.js" */

/** Before each of the bot's shots. A long run of them goes quicker. */
const PAUSE_MS = 450;

export class Battle {
    shown = 0;
    heading = html("h1");
    news = html("div", { class: "news", role: "status" });
    buttons = html("div", { class: "buttons" });
    /** @type {Record<string, string[]>} What each side has done in its latest turn. */
    deeds = { you: [], opponent: [], "": [] };
    lastMover = "";
    /** @type {number[][]} The salvo so far. It outlasts a hint. */
    aimed = [];

    /** @param {Table} table */
    constructor(table) {
        this.table = table;
        this.seas = new Seas(table.offer.rules, table.sitting.state.opponent);
        this.orders = html("section", { class: "orders" }, this.heading, this.news, this.buttons);
        table.main.replaceChildren(html("div", { class: "table" }, this.orders, this.seas.element));
    }

    get state() {
        return this.table.sitting.state;
    }

    get request() {
        return this.state.messages[this.state.messages.length - 1];
    }

    /**
     * Returns when the game is over.
     * @param {boolean} isRejoined What has happened so far is then shown at once.
     */
    async play(isRejoined) {
        this.seas.enemy.moveCursor(this.seas.enemy.cursor);
        await this.catchUp(!isRejoined);
        while (this.request.type !== "game_over") {
            const answer = await this.choose();
            [this.seas.enemy, this.seas.own].forEach((board) => board.arm(null));
            this.buttons.querySelectorAll("button").forEach((button) => (button.disabled = true));
            await this.table.sitting.send(answer);
            this.table.signal.throwIfAborted();
            await this.catchUp(true);
        }
        this.seas.draw({ revealed: this.request.opponent });
    }

    /** @param {boolean} takesTime */
    async catchUp(takesTime) {
        const events = this.state.messages.flatMap((message) => message.events ?? []).slice(this.shown);
        const theirs = events.filter(({ by, cell }) => by === "opponent" && cell).length;
        for (const event of events) {
            const { by = "" } = event;
            if (takesTime && by === "opponent" && event.event !== "damage") {
                this.heading.replaceChildren(nameTag(this.state.opponent), " fires…");
                await sleep(Math.min(PAUSE_MS, (5 * PAUSE_MS) / theirs));
                this.table.signal.throwIfAborted();
            }
            if (by !== this.lastMover) {
                [this.deeds[by], this.lastMover] = [[], by];
                (by === "you" ? this.seas : this.seas.waters).latest = [];
            }
            this.deeds[by].push(this.seas.take(event));
            this.shown += 1;
            if (takesTime) {
                this.seas.splash(event);
                this.seas.draw({ board: this.state.board });
                this.tell();
            }
        }
        this.tell();
    }

    /** @param {string} remark In the place of the person's own deeds. */
    tell(remark = "") {
        /** @type {(name: Node | string, deeds: string[]) => Element} */
        const line = (name, deeds) => html("p", {}, ...(deeds.some(Boolean) ? [html("b", {}, name), ` ${deeds.filter(Boolean).join(" · ")}`] : []));
        this.news.replaceChildren(remark ? html("p", { class: "foul" }, remark) : line("You", this.deeds.you), line(nameTag(this.state.opponent), this.deeds.opponent));
    }

    /** @returns {Promise<object>} */
    choose() {
        return new Promise((resolve) => {
            const isShot = this.request.type === "shoot";
            const [hint, resign] = ["Hint", "Resign"].map((label) => html("button", { type: "button" }, label));
            hint.disabled = !isShot || this.state.hint !== undefined;
            hint.onclick = () => resolve({ wish: "hint" });
            resign.onclick = () => {
                [resign.textContent, resign.onclick] = ["Really resign?", () => resolve({ resign: true })];
            };
            const hadFocus = this.buttons.contains(document.activeElement) || document.activeElement === document.body;
            this.buttons.replaceChildren(hint, resign);
            isShot ? this.aim(resolve) : this.giveUpShip(resolve);
            if (hadFocus || !isShot || this.seas.own.grid.contains(document.activeElement)) {
                const board = isShot ? this.seas.enemy : this.seas.own;
                board.moveCursor(board.cursor);
            }
            if (this.state.refusal) {
                this.tell(this.state.refusal);
            }
        });
    }

    /** @param {(answer: object) => void} answer */
    aim(answer) {
        const { board = [], hint } = this.state;
        const count = this.request.shots ?? 1;
        const fire = html("button", { type: "button", class: "primary" }, "Fire");
        // A salvo must be full, even if no ship can lie on the cells that are left.
        const marks = board.join("").split(".").length - 1 < count ? ".-" : ".";
        const isTarget = (/** @type {number[]} */ [x, y]) => marks.includes(board[y][x]);
        const redraw = () => {
            const { aimed } = this;
            this.seas.draw({ board, hint, aimed });
            fire.disabled = aimed.length < count;
            const again = this.lastMover === "you" && this.seas.shots.size > 0 && count === 1;
            const single = hint ? "The chances, in percent" : again ? "Fire again" : "Your shot";
            this.heading.textContent = count === 1 ? single : fire.disabled ? `Aim ${counted(count - aimed.length, aimed.length > 0 ? "more shot" : "shot")}` : "Your salvo is ready";
        };
        fire.onclick = () => answer({ shots: this.aimed.splice(0) });
        this.buttons.prepend(...(count > 1 ? [fire] : []));
        this.seas.enemy.onPick = (cell) => {
            const { aimed } = this;
            const others = aimed.filter((one) => String(one) !== String(cell));
            if (!this.seas.enemy.element.matches(".armed")) {
                return;
            }
            if (!isTarget(cell)) {
                this.tell(board[cell[1]][cell[0]] === "-" ? `No ship can lie at ${cellName(cell)}, so close to a sunk one.` : `${cellName(cell)} is done already.`);
            } else if (count === 1) {
                answer({ shots: [cell] });
            } else {
                this.aimed = others.length < aimed.length ? others : [...aimed.slice(0, count - 1), cell];
                redraw();
                (fire.disabled ? null : fire)?.focus({ preventScroll: true });
            }
        };
        this.seas.enemy.arm(isTarget);
        redraw();
    }

    /** @param {(answer: object) => void} answer */
    giveUpShip(answer) {
        const afloat = (this.request.ships ?? []).flatMap(({ cells }) => cells.map(String));
        const isAfloat = (/** @type {number[]} */ cell) => afloat.includes(String(cell));
        this.heading.textContent = "A mine! Give up one of your ships";
        this.seas.draw({ board: this.state.board });
        this.seas.own.onPick = (cell) => this.seas.own.element.matches(".armed") && isAfloat(cell) && answer({ sacrifice: cell });
        this.seas.own.arm(isAfloat);
        this.seas.own.element.scrollIntoView({ block: "nearest" });
    }
}
