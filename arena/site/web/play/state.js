// What the server tells the page of a sitting, and the page's answers. arena/site/play writes it.
import { sleep } from "../../../report/web/dom.js";
import { askServer, Refusal } from "../api.js";

/** @import { Replay, Review } from "../../../report/web/data.js" */
/** @import { Fleet, Ship } from "../../../report/web/games/waters.js" */

/**
 * @typedef {object} Rules
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {{name: string, count: number, outlines: number[][][]}[]} kinds
 * @property {number[][]} gap The steps from a ship's cell to where no other ship may lie.
 * @property {string[]} sentences
 * @property {Fleet} example
 */

/**
 * @typedef {object} Offer
 * @property {Rules} rules
 * @property {{name: string, summary: string}[]} levels
 * @property {string | null} own The name of the person's own bot.
 * @property {string} usual
 * @property {boolean} isFixed
 * @property {boolean} isOnSite
 * @property {string | null} sitting The id of the latest.
 */

/**
 * These two are the bot protocol's own.
 * @typedef {{event: string, by?: string, cell?: number[], result?: string, ship?: string, cells?: number[][]} & Partial<Fleet>} GameEvent
 * @typedef {{type: string, first?: boolean, shots?: number, events?: GameEvent[], ships?: Ship[], outcome?: string,
 *     reason?: string, opponent?: Fleet | null}} Message
 */

/**
 * @typedef {object} State
 * @property {string} choice What the page asked for.
 * @property {string} opponent
 * @property {string} adaptation
 * @property {number} game From 1.
 * @property {number[]} wins The person's, and the bot's.
 * @property {Message[]} messages Those of this game. The last is a request, or `game_over`.
 * @property {string[]} [board] That of the latest `shoot`.
 * @property {Fleet} fleet A random one, to start placing from.
 * @property {string} [refusal] Why the last answer was illegal.
 * @property {number[]} [hint] By cell, its chance to hold a ship.
 * @property {Replay} [replay] Once the game is over.
 * @property {Review} [review]
 */

export class Sitting {
    step = 0;
    state = /** @type {State} */ ({});

    /**
     * @param {string} id
     * @param {(isCutOff: boolean) => void} onContact
     */
    constructor(id, onContact) {
        this.id = id;
        this.onContact = onContact;
    }

    /**
     * @param {string} choice
     * @param {Sitting["onContact"]} onContact
     */
    static async start(choice, onContact) {
        const { sitting } = await (await askServer(`play?against=${encodeURIComponent(choice)}`, {}, "POST")).json();
        return new Sitting(sitting, onContact).fetch();
    }

    /**
     * Null if it has ended.
     * @param {string} id
     * @param {Sitting["onContact"]} onContact
     */
    static rejoin(id, onContact) {
        return new Sitting(id, onContact).fetch().catch(() => null);
    }

    /** @param {object} answer A reply of the protocol, or a `wish`: fleet, hint, review or again. */
    send(answer) {
        return this.fetch(JSON.stringify(answer));
    }

    /** For when the server has refused an answer, as another window had given one. */
    async catchUp() {
        await this.fetch();
        this.state.refusal = "The game had gone on in another window, so that was not played.";
        return this;
    }

    /** @param {string} [body] */
    async fetch(body) {
        for (;;) {
            const path = body === undefined ? `play/${this.id}` : `play/${this.id}/${this.step}`;
            const response = await askServer(path, {}, body === undefined ? "GET" : "POST", body).catch((error) => {
                // The server takes no harm from an answer that comes twice.
                if (error instanceof Refusal && [0, 429, 502, 504].includes(error.status)) {
                    return null;
                }
                throw error;
            });
            this.onContact(response === null);
            if (response?.status === 200) {
                [this.step, this.state] = [Number(response.headers.get("Step")), await response.json()];
                return this;
            }
            await sleep(response === null ? 1000 : 0);
        }
    }
}
