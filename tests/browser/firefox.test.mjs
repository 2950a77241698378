// The main path through a site and a static report, in Firefox.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Harness } from "./harness.mjs";
import { CLASS_BOTS, headlineLines, outOfSight, sees, textsOnShow } from "./looks.mjs";

const harness = new Harness();
before(() => harness.start("firefox"));
after(() => harness.stop());

test("a reader goes from the standings to a bot and its game, comes back, and opens the projector", async () => {
    const played = harness.run(...CLASS_BOTS, "--system", "swiss", "--games", "2", "--rules", "american");
    const site = await harness.serve(played.folder);
    for (const source of [played, site]) {
        await harness.view(source, { viewport: { width: 1920, height: 1080 } }, async (page) => {
            await sees(page, ".progress", /^Complete/);
            assert.ok((await headlineLines(page)) <= 2);
            assert.deepEqual(await outOfSight(page), []);
            await page.locator("#leaderboard").getByRole("link", { name: "ann", exact: true }).click();
            await sees(page, "h1", /^ann$/);
            await page.locator(".games li > a").first().click();
            await page.getByLabel("Step forward").click();
            await page.locator(".board :is(.hit, .miss)").waitFor();
            await page.evaluate(() => history.go(-2));
            await page.locator("#leaderboard").waitFor();
            const { y } = await page.locator("#leaderboard").getByRole("link", { name: "ann", exact: true }).boundingBox();
            assert.ok(y > 0 && y < 1080);
            await page.getByRole("link", { name: "Projector" }).click();
            await sees(page, ".champion h1", played.champion);
            await page.keyboard.press("ArrowRight");
            await page.locator("aside .board").first().waitFor();
            assert.deepEqual((await textsOnShow(page)).filter(({ size, bottom }) => size < 24 || bottom > 1080), []);
        });
    }
});
