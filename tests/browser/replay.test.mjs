import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { botThatReplies, count, Harness, PHONE } from "./harness.mjs";

const harness = new Harness();
const step = (page) => page.getByRole("slider").inputValue().then(Number);
const shotsDrawn = (page) => count(page, ".board :is(.hit, .miss)");

describe("a replay", () => {
    before(() => harness.start());
    after(() => harness.stop());

    test("steps by button, key and clock, and its address follows", async () => {
        const levels = harness.run("easy", "hard", "--games", "2");
        const game = harness.games(levels)[1];
        await harness.view(levels, {}, async (page) => {
            await page.locator("#leaderboard tbody td").first().click();
            await page.getByRole("link", { name: "Game 1", exact: true }).click();
            await page.getByLabel("Step forward").waitFor();
            assert.deepEqual([await count(page, ".board .ship"), await shotsDrawn(page)], [20, 0]);
            await page.keyboard.press("ArrowRight");
            await page.getByLabel("Step forward").click();
            await page.keyboard.press("ArrowRight");
            await page.keyboard.press("ArrowLeft");
            assert.deepEqual([await step(page), await shotsDrawn(page)], [2, 2]);
            await page.waitForURL(/#\/games\/1\/2$/);
            await page.reload();
            assert.equal(await step(page), 2);
            await page.getByRole("button", { name: "Play", exact: true }).click();
            await page.waitForURL(/#\/games\/1\/([5-9]|\d\d)$/);
            await page.keyboard.press("End");
            assert.equal(await shotsDrawn(page), game.moves.length);
            assert.equal(await count(page, `.panel:nth-child(${2 - game.winner}) .sunk`), 10);
            assert.equal(await page.locator(".play").textContent(), "Play");
            assert.doesNotMatch(await page.locator(".key").innerText(), /mine/);
        });
    });

    test("takes mines and sacrifices to the stored result", async () => {
        const mines = harness.run("easy", "medium", "--rules", "carriers-mines", "--games", "4");
        const game = harness.games(mines).find(({ moves }) => moves.some((move) => move.sacrifice));
        await harness.view(mines, { at: `#/games/${game.id}/999` }, async (page) => {
            assert.equal(await count(page, ".board .mine"), 6);
            assert.equal(await count(page, `.panel:nth-child(${2 - game.winner}) .sunk`), 9);
            assert.match(await page.locator(".key").innerText(), /mine/);
        });
    });

    for (const rules of ["volley", "salvo", "mines", "dice", "duel"]) {
        test(`has the moves of the terminal's replay under ${rules} rules`, async () => {
            const played = harness.run("random", "random", "--rules", rules, "--games", "2");
            await harness.view(played, { at: "#/games/0/99999" }, async (page) => {
                const last = await step(page);
                harness.seabattle("replay", played.folder, "0", "--move", `${last}`);
                assert.throws(() => harness.seabattle("replay", played.folder, "0", "--move", `${last + 1}`));
            });
        });
    }

    test("shows both salvos of a simultaneous turn as one move", async () => {
        const volley = harness.run("easy", "medium", "--rules", "volley", "--games", "2");
        const [first, second] = harness.games(volley)[0].moves;
        await harness.view(volley, { at: "#/games/0/1" }, async (page) => {
            assert.equal(await count(page, ".board .latest"), first.shots.length + second.shots.length);
        });
    });

    test("shows a refused fleet, and whose it was", async () => {
        const cheat = botThatReplies("cheat", "place", '{"ships":[[[0,0],[1,0]],[[1,1],[1,99]],7,[[1]]]}');
        await harness.view(harness.run("easy", cheat, "--games", "2"), { ...PHONE, at: "#/games/0" }, async (page) => {
            assert.match(await page.locator(".outcome p").first().textContent(), /^cheat forfeits .*, so easy wins.$/);
            assert.equal(await count(page, ".panel:nth-child(2) .ship.refused"), 2);
        });
    });

    test("ends with the shot that forfeited", async () => {
        const again = botThatReplies("again", "shoot", '{"shots":[[4,4]]}');
        await harness.view(harness.run("easy", again, "--games", "2"), { at: "#/games/0" }, async (page) => {
            assert.equal(await page.locator(".panel:nth-child(1) .offending").getAttribute("x"), "3.5");
            assert.match(await page.locator(".caption").textContent(), /again forfeits.$/);
            await page.keyboard.press("ArrowLeft");
            assert.equal(await count(page, ".board .offending"), 0);
        });
    });

    test("draws the faces of dice", () => {
        const dice = harness.run("random", "expert", "--rules", "dice", "--games", "2");
        return harness.view(dice, { at: "#/games/0/1" }, async (page) => {
            const sum = (await page.locator(".caption").textContent()).match(/make (\d+)/)[1];
            assert.equal(await count(page, ".die circle"), Number(sum));
        });
    });

    test("draws the duel's units", () => {
        const duel = harness.run("random", "expert", "--rules", "duel", "--games", "2");
        return harness.view(duel, { at: "#/games/0" }, async (page) => {
            assert.equal(await count(page, ".units .dot"), 100);
            await page.keyboard.press("End");
            assert.ok((await count(page, ".units .dot")) < 50);
        });
    });
});
