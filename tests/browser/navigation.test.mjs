import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { count, Harness, PHONE } from "./harness.mjs";

const harness = new Harness();
const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
const listedIds = async (page) =>
    (await page.locator(".games li > a").allTextContents()).map((text) => Number(text.split(" ")[1]));

describe("a class of 30 bots with names alike", () => {
    const odd = "Zoë #1 + 100%?&";
    let played;
    let games;
    before(async () => {
        await harness.start();
        const names = Array.from({ length: 29 }, (_, bot) => `battleship-homework-2026-student${bot}-final`);
        const bots = [odd, ...names].map((name, bot) => `${name}=${bot % 2 ? "easy" : "medium"}`);
        played = harness.run(...bots, "--rules", "american", "--games", "2");
        games = harness.games(played);
    });
    after(() => harness.stop());

    test("keeps every name apart and every column in sight on a phone", () =>
        harness.view(played, PHONE, async (page) => {
            for (const names of ["#leaderboard .name", ".crosstable tbody .name", ".picker .name"]) {
                assert.equal(new Set(await page.locator(names).allTextContents()).size, 30);
            }
            const hidden = await page
                .locator(".name, .scroller, .responsive")
                .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length);
            assert.equal(hidden, 0);
        }));

    test("shows a tapped cell's tally, which leads to the pairing and its games", () =>
        harness.view(played, PHONE, async (page) => {
            const [best, worst] = [played.bots[0].name, played.bots[29].name];
            const { a_wins, b_wins } = played.pairings.find(({ a, b }) => a === best && b === worst);
            await page.evaluate(() => scrollBy(0, document.querySelector(".crosstable").getBoundingClientRect().top - 500));
            await page.locator(".crosstable tbody tr").first().locator("td").last().tap();
            const readout = page.locator(".readout");
            assert.equal(await readout.textContent(), `${best} against ${worst}: ${a_wins} won, ${b_wins} lost. Their games`);
            const box = await readout.boundingBox();
            assert.ok(box.y + box.height <= PHONE.viewport.height + 1);
            await readout.getByRole("link").tap();
            await heading(page, `${best} against ${worst}`);
            await page.locator(".games li > a").first().tap();
            await heading(page, /^Game \d+: /);
        }));

    test("goes from a cell to its pairing, and back to where it was", () =>
        harness.view(played, {}, async (page) => {
            const cell = page.locator(".crosstable td a").first();
            await cell.click();
            await heading(page, `${played.bots[0].name} against ${played.bots[1].name}`);
            await page.goBack();
            const { y } = await cell.boundingBox();
            assert.ok(y > 0 && y < 900);
        }));

    test("finds a bot by part of its name, and shows its charts and games alone", () =>
        harness.view(played, {}, async (page) => {
            await page.getByLabel("Find a bot").fill("zoe");
            await page.keyboard.press("Enter");
            await heading(page, odd);
            await page.reload();
            await heading(page, odd);
            assert.deepEqual(await page.locator("[data-chart=placement] figcaption").allTextContents(), [odd]);
            assert.equal(await count(page, ".opponents a"), 29);
            for (const result of ["win", "loss"]) {
                await page.getByLabel("Result").selectOption(result);
                const ids = await listedIds(page);
                assert.ok(ids.length > 0);
                assert.ok(ids.every((id) => games[id].bots.includes(odd)));
                assert.ok(ids.every((id) => (games[id].bots[games[id].winner] === odd) === (result === "win")));
            }
        }));

    test("lists games in order, by an address, and says when one is not in the sample", () =>
        harness.view(played, { at: "#/games" }, async (page) => {
            await page.getByRole("button", { name: "More games" }).click();
            const ids = await listedIds(page);
            assert.equal(new Set(ids).size, 62);
            assert.deepEqual(ids, ids.toSorted((a, b) => a - b));

            await page.getByLabel("Opponent").selectOption(odd);
            await page.waitForURL(/opponent=/);
            await page.reload();
            assert.equal(await page.getByLabel("Opponent").inputValue(), odd);
            assert.ok((await listedIds(page)).every((id) => games[id].bots.includes(odd)));

            const absent = games.find(({ id }) => !ids.includes(id)).id;
            await page.getByLabel("Game id").fill(`${absent}`);
            await page.keyboard.press("Enter");
            await page.getByText(`seabattle replay DIR ${absent}`).waitFor();
        }));

    for (const at of ["#/bots/nobody", "#/bots/%E0%", "#/games/x", "#/pairings/one", "#/games?result=odd"]) {
        test(`answers the address ${at} with a sentence`, () =>
            harness.view(played, { at }, (page) => page.getByText(/has no bot|whole number|cut short|No game fits/).waitFor()));
    }
});
