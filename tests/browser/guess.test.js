import assert from "node:assert/strict";
import {
  assertReloadLosesNothing,
  choose,
  figure,
  fill,
  HOSTILE,
  json,
  PHONE,
  press,
  settled,
  text,
  texts,
  tick,
  visit,
} from "./support.js";

const advised = (page) => page.locator(".advised .tiles").getAttribute("aria-label");

async function tap(page, reply) {
  await page.locator(".replies button", { hasText: reply }).click();
  await settled(page);
}

visit("/guess", "replies are tapped, a wrong one is found, and a clue is taken back", async (page) => {
  await press(page, "Try an example");
  assert.equal(await advised(page), json("guess", "123=1S1B", "356=1S").next);
  await fill(page, "Or the guess that you made", "327");
  await tap(page, "2S0B");
  assert.equal(await text(page, "pre"), "324  328  329");
  await fill(page, "Or the guess that you made", "489");
  await tap(page, "0S3B");
  assert.match(await text(page, ".lead"), /contradict/);
  await page.locator(".suspect").last().getByRole("button", { name: "0 strikes, 1 ball" }).click();
  await settled(page);
  assert.equal(await text(page, "pre"), "324  328");
  await press(page, "Take back clue 4");
  assert.equal(await figure(page, "Secrets left"), "3");
  await assertReloadLosesNothing(page);

  await fill(page, "Or the guess that you made", HOSTILE);
  assert.ok((await text(page, ".results .error")).includes(HOSTILE));
});

visit(
  "/guess",
  "it finds my Mastermind secret, on a phone",
  async (page) => {
    const secret = [..."6625"];
    await tick(page, "It guesses");
    await choose(page, "Game", "Mastermind");
    while (await page.locator(".replies").count()) {
      const guess = [...(await advised(page))];
      const black = guess.filter((peg, place) => peg === secret[place]).length;
      const tally = (code, colour) => code.filter((peg) => peg === colour).length;
      const shared = [..."123456"].reduce((sum, c) => sum + Math.min(tally(guess, c), tally(secret, c)), 0);
      await tap(page, `${black}B${shared - black}W`);
    }
    assert.match(await text(page, ".lead"), /^Your secret is 6625, found in [2-6] guesses/);
  },
  PHONE,
);

visit("/guess", "I find its secret by keypad and keyboard, past a typo and a reload", async (page) => {
  await tick(page, "I guess");
  for (const key of ["1", "1", "2", "Guess"]) await press(page, key);
  assert.match(await text(page, ".results .error"), /repeats 1/);
  for (const key of ["Erase", "Erase", "2", "3", "Guess"]) await press(page, key);
  await assertReloadLosesNothing(page);
  while (await page.locator(".keypad").count()) {
    await press(page, "Hint");
    await page.getByLabel("Your guess").fill((await text(page, ".lead")).match(/guess (\d+)/i)[1]);
    await page.keyboard.press("Enter");
    await settled(page);
  }
  assert.match(await text(page, ".lead"), /^You found \d{3} in [1-6] guess/);
  assert.deepEqual(new Set(await texts(page, "td:last-child")), new Set(["best possible"]));
});
