// A person plays in the browser, by mouse, touch and keys.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { count, Harness, PHONE } from "./harness.mjs";
import { fireAt, heading, playOut, startBattle, withoutPauses } from "./playing.mjs";

const harness = new Harness();
before(() => harness.start());
after(() => harness.stop());

const cell = (page, name) => page.locator(".placing").getByRole("button", { name: new RegExp(`^${name}\\b`) });
const labelsOf = (page, side) => page.locator(`.${side} .cells button`).evaluateAll((all) => all.map((one) => one.ariaLabel));
const cellsOf = async (page, ship) => (await labelsOf(page, "placing")).filter((text) => text.endsWith(ship)).map((text) => text.split(",")[0]);

async function centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
}

/** One ship and a dinghy, so that where they lie is easy to say. */
function smallRules() {
    const file = join(harness.scratch, "small.json");
    writeFileSync(file, JSON.stringify({ width: 6, height: 6, fleet: [{ name: "cruiser", length: 3 }, { name: "dinghy", length: 1 }] }));
    return file;
}

test("a whole game by mouse survives a reload, and the enemy's fleet comes only with its end", async () => {
    const site = await harness.playOnWeb("easy", "--out", "evening", "--seed", "1");
    await harness.view(site, {}, async (page) => {
        const answers = [];
        page.on("response", (response) => response.url().includes("api/play/") && answers.push(response.text().catch(() => "")));
        await startBattle(page);
        const target = page.locator(".enemy .target").first();
        const shade = () => target.evaluate((button) => getComputedStyle(button).backgroundColor);
        const dark = await shade();
        await target.hover();
        assert.notEqual(await shade(), dark);

        // The bot's shots land one by one, and the board takes no shot meanwhile.
        while ((await heading(page)) !== "easy fires…") {
            await page.locator(".enemy .target").first().click();
            await page.locator("h1", { hasText: /fires…|Fire again/ }).waitFor();
        }
        assert.equal(await count(page, ".enemy .target, .own .miss, .own .hit"), 0);
        await page.locator(".enemy.armed").waitFor();
        assert.equal(await count(page, ".own .miss"), 1);

        await page.getByRole("button", { name: "Hint" }).click();
        await page.locator(".enemy .odds.best").first().waitFor();
        const boards = [await labelsOf(page, "enemy"), await labelsOf(page, "own")];
        await withoutPauses(page);
        await page.locator(".enemy.armed").waitFor();
        assert.deepEqual([await labelsOf(page, "enemy"), await labelsOf(page, "own")], boards);

        while ((await count(page, ".enemy .water .ship.sunk")) === 0) {
            await fireAt(page, page.locator(".enemy .target").first());
        }
        assert.ok((await count(page, ".enemy .too-close")) > 0);
        await playOut(page);
        assert.equal(await count(page, ".enemy .water .ship"), 10);
        assert.match(await page.locator(".score").textContent(), (await heading(page)) === "You win!" ? /1 : 0/ : /0 : 1/);

        const [game] = harness.games({ folder: "evening" });
        const states = (await Promise.all(answers)).filter(Boolean);
        const afloatToTheEnd = game.fleets[1].ships.filter(({ cells }) => cells.length > 1).map(({ cells }) => JSON.stringify(cells));
        for (const state of states.slice(0, -1).map(JSON.parse)) {
            const told = state.messages.flatMap(({ events = [] }) => events).filter(({ event, by, result }) => event === "fleet" || by === "opponent" || result === "sunk");
            const rest = JSON.stringify({ ...state, fleet: null, messages: state.messages.map((message) => ({ ...message, events: message.events?.filter((event) => !told.includes(event)) })) });
            assert.deepEqual(afloatToTheEnd.filter((cells) => rest.includes(cells)), []);
        }
        assert.ok(afloatToTheEnd.every((cells) => states.at(-1).includes(cells)));

        await page.getByRole("button", { name: "Review" }).click();
        await page.locator("#review .odds").first().waitFor();
        await page.getByRole("button", { name: "Play again" }).click();
        await page.getByText("Then easy fires first").waitFor();
    });
    await site.end();
    assert.equal(JSON.parse(readFileSync(join(harness.scratch, "evening/leaderboard.json"))).games, 1);
});

test("ships are moved and turned by mouse, keys and finger, and a clash bars the start", async () => {
    const site = await harness.playOnWeb("random", "--rules", smallRules(), "--seed", "1");
    const held = async (page, ship, part) => cell(page, (await cellsOf(page, ship))[part]);
    const [across, down] = [["B3", "C3", "D3"], ["C2", "C3", "C4"]];
    await harness.view(site, {}, async (page) => {
        const start = page.getByRole("button", { name: "Start the battle" });
        await (await held(page, "dinghy", 0)).dragTo(cell(page, "F6"));
        await (await held(page, "cruiser", (await cellsOf(page, "cruiser")).length - 2)).dragTo(cell(page, "C3"));
        const before = await cellsOf(page, "cruiser");
        await cell(page, "C3").click();
        assert.deepEqual([before, await cellsOf(page, "cruiser")].sort(), [across, down]);

        await cell(page, "F6").dragTo(cell(page, "D4"));
        assert.ok(await start.isDisabled());
        await page.getByText("The dinghy at D4 does not fit. Ships may not touch").waitFor();
        await page.reload();
        await page.getByText("does not fit").waitFor();

        await cell(page, "C3").focus();
        for (const key of ["ArrowRight", "ArrowDown", "Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) {
            await page.keyboard.press(key);
        }
        assert.deepEqual(await cellsOf(page, "dinghy"), ["F4"]);
        for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowUp", "r"]) {
            await page.keyboard.press(key);
        }
        assert.deepEqual(await cellsOf(page, "cruiser"), before);
        await start.press("Enter");
        await page.locator(".enemy.armed").waitFor();
        assert.ok((await labelsOf(page, "own")).includes("F4, dinghy"));
        await page.keyboard.press("ArrowUp");
        await page.keyboard.press("Enter");
        await page.locator(".news", { hasText: "You C2" }).waitFor();
        await page.getByRole("button", { name: "Resign" }).click();
        await page.getByRole("button", { name: "Really resign?" }).click();
        await page.getByText("You resigned.").waitFor();
        await page.getByRole("button", { name: "Play again" }).click();
        await start.waitFor();
    });
    await harness.view(site, PHONE, async (page) => {
        const screen = await page.context().newCDPSession(page);
        await (await held(page, "dinghy", 0)).dragTo(cell(page, "F6"));
        // The cruiser passes over the dinghy, and the words about that clash must not move the board.
        const [from, aside, to] = await Promise.all([await held(page, "cruiser", 1), cell(page, "F6"), cell(page, "C3")].map(centreOf));
        for (const [type, touchPoints] of [["touchStart", [from]], ["touchMove", [aside]], ["touchMove", [to]], ["touchEnd", []]]) {
            await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
            await page.evaluate(() => new Promise(requestAnimationFrame));
            assert.deepEqual(await centreOf(cell(page, "C3")), to);
        }
        await page.locator(".ship.held").waitFor({ state: "detached" });
        const before = await cellsOf(page, "cruiser");
        await cell(page, "C3").tap();
        await page.locator(".ship.held").waitFor({ state: "detached" });
        assert.deepEqual([before, await cellsOf(page, "cruiser")].sort(), [across, down]);
    });
});

test("a hint keeps the salvo that is being aimed, and a window that is behind says so and catches up", async () => {
    const site = await harness.playOnWeb("random", "--rules", "salvo", "--seed", "1");
    await harness.view(site, {}, async (page) => {
        await withoutPauses(page);
        await startBattle(page);
        const other = await page.context().newPage();
        await other.goto(page.url());
        await other.locator(".enemy.armed").waitFor();

        await page.locator(".enemy .target").first().click();
        const aiming = await heading(page);
        await page.getByRole("button", { name: "Hint" }).click();
        await page.locator(".enemy .odds.best").first().waitFor();
        assert.match(aiming, /more shots/);
        assert.equal(await heading(page), aiming);

        await other.getByRole("button", { name: "Resign" }).click();
        await other.getByRole("button", { name: "Really resign?" }).click();
        await other.getByText("gone on in another window").waitFor();
        await other.locator(".enemy .odds.best").first().waitFor();
    });
    await site.end();
});

for (const rules of ["american", "five-ships", "salvo", "volley", "mines", "carriers", "carriers-mines"]) {
    test(`${rules} is played to its end on a phone`, async () => {
        const site = await harness.playOnWeb("medium", "--rules", rules, "--seed", "3");
        await harness.view(site, PHONE, async (page) => {
            await withoutPauses(page);
            await startBattle(page);
            const { y, height } = await page.locator(".enemy .water").boundingBox();
            assert.ok(y + height < PHONE.viewport.height);
            await page.locator(".enemy .target").first().tap();
            await playOut(page);
            assert.match(await page.locator(".news").textContent(), /You fired \d+ shots/);
        });
        await site.end();
    });
}

test("the adaptive opponent changes between games, says so, and is remembered", async () => {
    const opponent = (page) => page.locator(".score .name").textContent();
    let next;
    await harness.view(await harness.playOnWeb("--adaptive", "--seed", "1"), {}, async (page) => {
        await withoutPauses(page);
        await page.getByText("changes only between games").waitFor();
        await startBattle(page);
        await playOut(page);
        assert.equal(await opponent(page), "skill:40");
        [next] = (await page.locator(".adaptation").textContent()).match(/skill:\d+/);
        assert.ok(Number(next.slice(6)) < 40, `firing row by row is weak, and not ${next}`);
    });
    await harness.view(await harness.playOnWeb("--adaptive"), {}, async (page) => {
        assert.equal(await opponent(page), next);
        await page.getByLabel("Opponent").selectOption("expert");
        await page.locator(".score", { hasText: "expert" }).waitFor();
    });
});
