import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { count, Harness, PHONE } from "./harness.mjs";
import { CLASS, CLASS_BOTS, headlineLines, outOfSight, overlap } from "./looks.mjs";

const harness = new Harness();
const heading = (page, text) => page.waitForFunction((start) => document.title.startsWith(start), text);
const listedIds = async (page) =>
    (await page.locator(".games li > a").allTextContents()).map((text) => Number(text.split(" ")[1]));

describe("a class of 30 bots with names alike", () => {
    const odd = "Zoë #1 + 100%?&";
    let played;
    let games;
    before(async () => {
        await harness.start();
        played = harness.run(...CLASS_BOTS, "--rules", "american", "--games", "2");
        games = harness.games(played);
    });
    after(() => harness.stop());

    test("leads with the standings on a phone, and has the rest a tap away, with every name apart", () =>
        harness.view(played, PHONE, async (page) => {
            assert.ok((await page.locator("#leaderboard tbody tr").first().boundingBox()).y < PHONE.viewport.height - 100);
            assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) < 4000);
            for (const fold of await page.locator("main summary").all()) {
                await fold.tap();
            }
            await page.locator(".games li").first().waitFor();
            for (const names of ["#leaderboard .name", ".crosstable tbody .name", ".picker .name"]) {
                assert.equal(new Set(await page.locator(names).allInnerTexts()).size, 30);
            }
            assert.deepEqual(await outOfSight(page), []);
        }));

    const others = [`#/bots/${CLASS[10]}`, `#/pairings/${CLASS[10]}/${CLASS[0]}`, "#/games/0"];
    for (const [system, addresses] of [["swiss", ["", ...others]], ["double-elimination", [""]]]) {
        test(`has no score of ${system} out of sight, and no headline of three lines, at any width`, () => {
            const contest = harness.run(...CLASS_BOTS, "--system", system, "--rules", "american", "--games", "2");
            return harness.view(contest, {}, async (page) => {
                const url = page.url();
                for (const at of addresses) {
                    await page.goto(url + at);
                    await page.locator("details").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
                    for (const width of at ? [320, 1100] : [320, 768, 1100, 1400]) {
                        await page.setViewportSize({ width, height: 800 });
                        await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)))));
                        assert.deepEqual(await outOfSight(page), []);
                        assert.ok((await headlineLines(page)) <= 2, `${at} at ${width}`);
                    }
                }
            });
        });
    }

    for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
        test(`marks the reader's bot in every chart on a ${device}, and ties each label to its own dot`, () =>
            harness.view(played, { ...options, at: `#/bots/${encodeURIComponent(played.bots[24].name)}` }, async (page) => {
                await page.getByRole("button", { name: "Mark it as yours" }).click();
                await page.getByRole("link", { name: "Overview" }).click();
                await page.reload();
                await page.getByRole("link", { name: "Shooting and hiding" }).click();
                for (const part of ["#leaderboard", "#crosstable", "#skills", "#figures", "[data-chart=ships_afloat] .plot", "[data-chart=placement]"]) {
                    assert.ok((await count(page, `${part} .mine`)) > 0, part);
                }
                const marks = await page.locator("#skills a:has(text)").evaluateAll((all) =>
                    all.map((mark) => {
                        const [line, dot] = [mark.querySelector("line"), mark.querySelector(".dot")];
                        const isTied = line.x2.baseVal.value === dot.cx.baseVal.value && line.y2.baseVal.value === dot.cy.baseVal.value;
                        return { isTied, box: mark.querySelector("text").getBoundingClientRect().toJSON() };
                    }),
                );
                const dots = await page.locator("#skills .dot").evaluateAll((all) => all.map((dot) => dot.getBoundingClientRect().toJSON()));
                assert.ok(marks.length >= 4 && marks.every(({ isTied }) => isTied));
                assert.ok(marks.every(({ box }) => [...marks.map((other) => other.box), ...dots].every((other) => other === box || !overlap(box, other))));
            }));
    }

    test("cuts a name by no more than it must, and keeps the word that tells it apart", () =>
        harness.view(played, { viewport: { width: 1024, height: 900 } }, async (page) => {
            const cut = await page.locator(".crosstable tbody .name[title]").evaluateAll((all) =>
                all.map((name) => {
                    const range = new Range();
                    range.selectNodeContents(name);
                    return { whole: name.title, text: name.textContent, spare: name.closest("th").getBoundingClientRect().right - range.getBoundingClientRect().right };
                }),
            );
            assert.ok(cut.length > 18);
            assert.deepEqual(cut.filter(({ spare }) => spare < 0 || spare > 25), []);
            assert.match(cut.find(({ whole }) => whole.includes("student12")).text, /^battle.*…student12-final$/);
        }));

    test("shows a tapped cell's tally, which leads to the pairing and its games", () =>
        harness.view(played, PHONE, async (page) => {
            const [best, worst] = [played.bots[0].name, played.bots[29].name];
            const { a_wins, b_wins } = played.pairings.find(({ a, b }) => a === best && b === worst);
            await page.locator("#crosstable summary").tap();
            await page.evaluate(() => scrollBy(0, document.querySelector(".crosstable").getBoundingClientRect().top - 500));
            await page.locator(".crosstable tbody tr").first().locator("td").last().tap();
            const readout = page.locator(".readout");
            assert.equal(await readout.textContent(), `${best} against ${worst}: ${a_wins} won, ${b_wins} lost. Their games`);
            const box = await readout.boundingBox();
            assert.ok(box.y + box.height <= PHONE.viewport.height + 1);
            await readout.getByRole("link").tap();
            await heading(page, `${best} against ${worst}`);
            await page.locator(".games li > a").first().tap();
            await heading(page, "Game ");
        }));

    test("goes from a cell to its pairing, and back to where it was", () =>
        harness.view(played, {}, async (page) => {
            const cell = page.locator(".crosstable td a").first();
            // In one step, so that no event tells of the scrolling before the link is followed.
            await cell.evaluate((link) => (link.scrollIntoView({ block: "center" }), link.click()));
            await heading(page, `${played.bots[0].name} against ${played.bots[1].name}`);
            await page.goBack();
            const { y } = await cell.boundingBox();
            assert.ok(y > 400 && y < 500);
        }));

    test("comes back to the same filter, length of list, folds and place, and a link has the same picks", () =>
        harness.view(played, PHONE, async (page) => {
            await page.locator("#charts summary").tap();
            await page.getByRole("button", { name: "Pick none" }).tap();
            await page.locator(".picker button").nth(20).tap();
            await page.locator("#replays summary").tap();
            await page.getByLabel("Opponent").selectOption(odd);
            await page.getByRole("button", { name: "More games" }).tap();
            const game = page.locator(".games li > a").nth(40);
            await game.scrollIntoViewIfNeeded();
            const [before, ids] = [await game.boundingBox(), await listedIds(page)];
            await game.tap();
            await heading(page, `Game ${ids[40]}`);
            for (const again of [() => page.goBack(), () => page.reload()]) {
                await again();
                assert.deepEqual([await game.boundingBox(), await listedIds(page)], [before, ids]);
                assert.equal(await page.getByLabel("Opponent").inputValue(), odd);
            }
            await harness.view(played, { at: new URL(page.url()).hash }, async (other) => {
                assert.deepEqual(await other.locator("[data-chart=placement] figcaption").allTextContents(), [played.bots[20].name]);
                assert.equal(await other.getByLabel("Opponent").inputValue(), odd);
            });
        }));

    test("stays at the same row when the phone is turned, and turned back", () =>
        harness.view(played, PHONE, async (page) => {
            const row = page.locator("#leaderboard tbody tr").nth(18);
            await row.evaluate((part) => new Promise((resolve) => (addEventListener("scroll", resolve), scrollBy(0, part.getBoundingClientRect().top - 20))));
            for (const size of [{ width: 1000, height: 375 }, PHONE.viewport]) {
                await page.setViewportSize(size);
                await page.waitForFunction((part) => Math.abs(part.getBoundingClientRect().top - 20) < 2, await row.elementHandle());
            }
        }));

    test("opens the bot whose name was typed, before any that is only like it", () =>
        harness.view(played, {}, async (page) => {
            for (const name of ["Ann", "ann", "cs101-hw4-team-kraken-final", "cs101-hw4-team-kraken-final-v2"]) {
                await page.getByLabel("Find a bot").fill(` ${name} `);
                await page.keyboard.press("Enter");
                await heading(page, `${name} - `);
            }
            assert.ok(played.bots.findIndex(({ name }) => name === "Li-Weiming") < played.bots.findIndex(({ name }) => name === "Li-Wei"));
            await page.getByLabel("Find a bot").fill("li wei");
            assert.deepEqual(await page.locator(".found .name").allTextContents(), ["Li-Wei", "Li-Weiming"]);
            await page.locator("h1").click();
            assert.equal(await count(page, ".found a"), 0);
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

    test("lists all the games in order, and by an address", () =>
        harness.view(played, { at: "#/games" }, async (page) => {
            await page.getByRole("button", { name: "More games" }).click();
            const ids = await listedIds(page);
            assert.deepEqual(ids, [...Array(62).keys()]);

            await page.getByLabel("Opponent").selectOption(odd);
            await page.waitForURL(/opponent=/);
            await page.reload();
            assert.equal(await page.getByLabel("Opponent").inputValue(), odd);
            assert.ok((await listedIds(page)).every((id) => games[id].bots.includes(odd)));
            await page.getByLabel("Game id").fill(`${games.length}`);
            await page.keyboard.press("Enter");
            await page.getByText("No game with that id has been played.").waitFor();
        }));

    for (const at of ["#/bots/nobody", "#/bots/%E0%", "#/games/x", "#/pairings/one", "#/games?result=odd"]) {
        test(`answers the address ${at} with a sentence`, () =>
            harness.view(played, { at }, (page) => page.getByText(/has no bot|whole number|cut short|No game fits/).waitFor()));
    }
});
