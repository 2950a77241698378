// An entrant who has only their link learns the game, tries an upload, and plays their own bot.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { count, Harness, PHONE } from "./harness.mjs";
import { playOut, startBattle, withoutPauses } from "./playing.mjs";

const harness = new Harness();
const MINIMAL = new URL("../end_to_end/bots/minimal.py", import.meta.url).pathname;
let site;
let at;

before(async () => {
    await harness.start();
    harness.seabattle("submit", MINIMAL, "--name", "ann", "--rules", "american");
    harness.seabattle("ladder", "ladder", "easy", "--rules", "american", "--games", "20", "--move-ms", "30000", "--memory-mb", "700");
    site = await harness.serve("ladder");
    at = `#token=${JSON.parse(harness.seabattle("invite", "ladder", "ann", "--json")).invites[0].token}`;
});
after(() => harness.stop());

const follow = (page, name) => page.locator("nav.pages").getByRole("link", { name }).click();

for (const [size, options] of [["desktop", {}], ["phone", PHONE]]) {
    test(`the site teaches this contest's game on a ${size}`, () =>
        harness.view(site, { at, ...options }, async (page) => {
            await follow(page, "Rules");
            await page.getByText("Ships may touch, but not overlap.").waitFor();
            assert.equal(await count(page, "#game .ship"), 5);
            assert.deepEqual(JSON.parse(await page.locator("#placing pre").textContent()).ships.map((ship) => ship.length), [5, 4, 3, 3, 2]);
            assert.match(await page.locator("#limits").textContent(), /A move30,000 ms.*Memory700 MB/);
            await page.locator("#installed", { hasText: /python3 3\.\d+.*numpy \d/ }).waitFor();
            await page.getByRole("link", { name: "The protocol" }).click();
            await page.getByRole("heading", { name: "Placing ships" }).waitFor();
            await follow(page, "First steps");
            await page.locator(".manual", { hasText: "practice.py" }).waitFor();
            await page.locator(".manual").getByRole("link", { name: "The protocol" }).click();
            await page.getByRole("heading", { name: "The bot protocol" }).waitFor();
        }));
}

test("a tried upload shows its score, replays, stderr and input, and is not entered", () =>
    harness.view(site, { at }, async (page) => {
        await follow(page, "Practice");
        await page.getByLabel("Against").selectOption("hard");
        const buffer = Buffer.from(`import sys\nprint("<b>warming up</b>", file=sys.stderr)\n${readFileSync(MINIMAL)}`);
        await page.getByLabel("Your bot").setInputFiles({ name: "try me.py", mimeType: "text/plain", buffer });
        await page.getByRole("heading", { name: /Won \d+ of 40 games against hard/ }).waitFor({ timeout: 120_000 });
        await page.getByText("with 95% confidence").waitFor();
        assert.match(await page.locator("#stderr").textContent(), /<b>warming up<\/b>/);
        await page.locator(".played a").nth(5).click();
        await page.locator(".player .ship").first().waitFor({ state: "attached" });
        const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /Download all/ }).click()]);
        const types = readFileSync(await download.path(), "utf8").trim().split("\n").map((line) => JSON.parse(line).type);
        assert.deepEqual([types[0], types.at(-1)], ["hello", "game_over"]);
        await follow(page, "Your bot");
        await page.getByText("Nothing has been uploaded yet.").waitFor();
    }));

test("an entrant plays their own bot", () =>
    harness.view(site, { at }, async (page) => {
        await follow(page, "Play a game");
        await page.getByRole("heading", { name: "Place your fleet" }).waitFor();
        await withoutPauses(page);
        await page.getByLabel("Opponent").selectOption("own");
        await page.locator(".score", { hasText: "ann" }).waitFor();
        await startBattle(page);
        await playOut(page);
        await page.getByText(/You fired \d+ shots/).waitFor();
    }));
