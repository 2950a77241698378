// Plays a game on the page, as far as a test does not care how.
export const heading = (page) => page.locator("h1").textContent();

/** Loads the page again, with the waits before the bot's shots cut short. */
export async function withoutPauses(page) {
    await page.addInitScript(() => {
        const wait = window.setTimeout;
        window.setTimeout = (step, milliseconds) => wait(step, milliseconds < 500 ? 0 : milliseconds);
    });
    await page.reload();
    await page.locator("h1").waitFor();
}

export async function startBattle(page) {
    await page.getByRole("button", { name: "Start the battle" }).click();
    await page.locator(".enemy.armed").waitFor();
}

export async function fireAt(page, target) {
    await Promise.all([page.waitForResponse(/api\/play/), target.click()]);
    await page.locator(".armed, .orders:is(.win, .loss, .draw)").waitFor();
}

/** Fires row by row, and gives up the first ship. It runs in the page, as a test's clicks are slow. */
export function playOut(page) {
    return page.evaluate(async () => {
        // Painting every move would take most of the time.
        document.body.style.display = "none";
        while (!document.querySelector(".orders:is(.win, .loss, .draw)")) {
            const fire = document.querySelector(".buttons .primary:enabled");
            const target = [...document.querySelectorAll(".armed .target")].find(({ ariaLabel }) => !ariaLabel.includes("aimed"));
            const changed = new Promise((resolve) => {
                new MutationObserver((_, watcher) => resolve(watcher.disconnect())).observe(document.body, { subtree: true, childList: true, attributes: true });
            });
            (fire ?? target)?.click();
            await changed;
        }
        document.body.style.display = "";
    });
}
