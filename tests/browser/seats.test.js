import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  assertReloadLosesNothing,
  drag,
  drop,
  figure,
  fill,
  HOSTILE,
  json,
  PHONE,
  press,
  printed,
  text,
  texts,
  tick,
  visit,
} from "./support.js";

const chart = (page) => texts(page, ".desk .name");
const desk = (page, name) => page.locator(".desk", { hasText: name });

async function download(page, kind) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, `Download as ${kind}`)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

visit("/seats", "a dropped roster gets the command's chart, which prints with names alone", async (page) => {
  await drop(page, "textarea", "class.csv", readFileSync("examples/class.csv"));
  await tick(page, "Pairs");
  const seed = (await text(page, ".report .aside")).match(/Seed (\d+)/)[1];
  const expected = json("seats", "examples/class.csv", "--room=pairs:5x3", `--seed=${seed}`);
  const names = await chart(page);
  for (const { name, row, column } of expected.seats) assert.equal(names[(row - 1) * 6 + column - 1], name);
  assert.equal(await figure(page, "Wishes met"), `${expected.wishes_met}`);

  const { sheets, words } = await printed(page);
  assert.equal(sheets, 1);
  assert.ok(words.includes("Winterbourne") && !/wish|apart|alone/i.test(words), words);
});

visit("/seats", "a swap shows its cost, a pin holds, and a broken rule stops the printing", async (page) => {
  await press(page, "Try an example");
  const [first, met] = [await chart(page), Number(await figure(page, "Wishes met"))];
  await press(page, "Mei Tanglewood");
  const cost = Number((await desk(page, "Yuna").locator(".cost").textContent()).replace("−", "-"));
  await press(page, "Yuna Seoberg");
  assert.equal(Number(await figure(page, "Wishes met")), met + cost);
  assert.equal((await chart(page)).indexOf("Mei Tanglewood"), first.indexOf("Yuna Seoberg"));

  await press(page, "Pin Mei Tanglewood");
  await assertReloadLosesNothing(page);
  await press(page, "Reshuffle the rest");
  assert.equal((await chart(page)).indexOf("Mei Tanglewood"), first.indexOf("Yuna Seoberg"));

  const sound = await chart(page);
  await drag(page, desk(page, "Quentin"), desk(page, "Wren"));
  assert.match(await text(page, ".results .error"), /breaks a rule.*Quentin/);
  assert.ok(await page.getByRole("button", { name: "Print" }).isDisabled());
  assert.doesNotMatch((await printed(page)).words, /Quentin/);
  await press(page, "Undo");
  assert.deepEqual(await chart(page), sound);
});

visit("/seats", "a downloaded chart comes back as an earlier one, and gives new partners", async (page) => {
  await fill(page, "Roster", "Name,Wishes\nAna,Bo\nBo,Ana\nCy,Di\nDi,Cy");
  await tick(page, "Tables");
  await fill(page, "Seats at each", "2");
  assert.equal(await figure(page, "Alone"), "0");
  const { name, bytes } = await download(page, "Excel");
  assert.equal(name, "chart.xlsx");
  await drop(page, "h2:text('Aims')", name, bytes);
  assert.deepEqual([await figure(page, "Repeated partners"), await figure(page, "Alone")], ["0", "4"]);
  await assertReloadLosesNothing(page);
  await press(page, name);
  assert.equal(await figure(page, "Alone"), "0");
});

visit(
  "/seats",
  "a room is drawn and hostile names stay text, on a phone",
  async (page) => {
    const names = [HOSTILE, "=1+1", "김하늘", "O'Neil & </svg>"];
    await fill(page, "Roster", `Name\tWishes\n${names.join("\n")}\tZed`);
    assert.match(await text(page, ".error"), /"Zed" is not in the class/);
    await fill(page, "Roster", `Name\n${names.join("\n")}`);
    await tick(page, /^Draw$/);
    await press(page, "Line 1, place 1");
    assert.match(await text(page, ".results .error"), /^No chart is possible.*4 pupils.*3 desks/);
    await press(page, "Line 2, place 4");
    assert.equal(await page.getByLabel("Drawing").inputValue(), ".#\n##.#");
    assert.deepEqual((await chart(page)).sort(), names.toSorted());
    assert.match(`${(await download(page, "CSV")).bytes}`, /'=1\+1/);
    assert.doesNotMatch(`${(await download(page, "SVG")).bytes}`, /<img/);
  },
  PHONE,
);
