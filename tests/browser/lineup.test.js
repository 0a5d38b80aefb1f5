import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  assertReloadLosesNothing,
  choose,
  drag,
  drop,
  figure,
  fill,
  HOSTILE,
  json,
  PHONE,
  press,
  printed,
  settled,
  text,
  texts,
  tick,
  visit,
} from "./support.js";

const TEAM = "examples/team.csv";
const order = (page) => texts(page, ".batters li:not(.bench) .name");

async function assertShows(page, { order: names, runs }) {
  assert.deepEqual(await order(page), names);
  assert.equal(await figure(page, "Runs a game"), runs.toFixed(3));
}

visit("/lineup", "a dropped file gets the command's order under each rule", async (page) => {
  await drop(page, "h1", "team.csv", Buffer.from(readFileSync(TEAM, "utf8").replaceAll(",", ";"), "latin1"));
  await assertShows(page, json("lineup", TEAM));

  await fill(page, "Innings", "6");
  await fill(page, "Run cap", "5");
  await page.getByText("Not playing today").click();
  await tick(page, /^Dev Patil$/);
  await choose(page, "Batters in a row", "Gender M: at most 2 in a row");
  const rules = ["--innings=6", "--run-cap=5", "--without=Dev", "--max-streak=gender=M:2"];
  await assertShows(page, json("lineup", TEAM, ...rules));
  await assertReloadLosesNothing(page);
});

visit("/lineup", "a batter is dragged, moved by keyboard and locked, and the card prints", async (page) => {
  await press(page, "Try an example");
  const best = await order(page);
  const rows = page.locator(".batters li");
  await drag(page, rows.nth(2), rows.nth(8));
  await page.getByRole("button", { name: `Move ${best[2]} down` }).focus();
  await page.keyboard.press("Enter");
  await settled(page);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), `Move ${best[2]} down`);
  const moved = [...best.toSpliced(2, 1), best[2]];
  await assertShows(page, json("lineup", TEAM, `--order=${moved}`).given);
  await assertReloadLosesNothing(page);

  await press(page, `Lock ${best[2]}`);
  await assertShows(page, json("lineup", TEAM, `--lock=${best[2]}=10`));
  const { sheets, words } = await printed(page);
  assert.equal(sheets, 1);
  assert.ok(best.every((name) => words.includes(name)) && !words.includes("OBP"), words);
});

visit(
  "/lineup",
  "a column is corrected and hostile names stay text, on a phone",
  async (page) => {
    const names = [HOSTILE, "=cmd|'/c calc'!A1", "김하늘", `${"Long".repeat(20)} & </svg>`];
    const rows = names.map((name, index) => `${name}\t40\t${10 + index}\t2\t0\t1\t${3 * index}`);
    await fill(page, "Team stats", ["Name\tAB\tH\t2B\t3B\tHR\tFree passes", ...rows].join("\n"));
    assert.match(await text(page, ".error"), /no column for BB/);
    await choose(page, "BB", "Free passes");
    assert.deepEqual((await order(page)).sort(), names.toSorted());
    await press(page, `Lock ${names[1]}`);
    assert.match(await text(page, ".chip"), /^=cmd/);
    await assertReloadLosesNothing(page);
  },
  PHONE,
);

visit("/lineup", "a long proof blocks no other request, and is cancelled with nothing lost", async (page) => {
  const rows = Array.from(
    { length: 15 },
    (_, n) => `Batter ${n},200,${50 + (n % 4)},${8 + (n % 3)},1,3,${12 + (n % 5)}`,
  );
  const stats = ["Name,AB,H,2B,3B,HR,BB", ...rows].join("\n");
  await page.getByText("The model").click();
  await tick(page, "Try every order");
  await page.getByLabel("Team stats").fill(stats);
  await page.getByRole("progressbar").waitFor();

  const other = await page.request.post(page.url().replace("lineup", "guess"), { multipart: { do: "example" } });
  assert.match(await other.text(), /5 secrets are left/);

  await press(page, "Cancel");
  assert.ok(await page.getByRole("button", { name: "Find the best order" }).isVisible());
  assert.ok(await page.getByRole("progressbar").isHidden());
  assert.equal(await page.getByLabel("Team stats").inputValue(), stats);
});
