// Gives each test a fresh tab, and the moves of a person using it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { address, browser, COMMAND, settled, stop } from "./start.js";

export { settled };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, colorScheme: "dark" };
export const HOSTILE = "<img src=x onerror=alert(1)>";

after(stop);

/** What the command answers, to compare a page with. */
export function json(...args) {
  return JSON.parse(execFileSync(COMMAND, [...args, "--json"]));
}

/** A test on one page. It fails too if the page logs an error, leaves its address or is wider than its screen. */
export function visit(path, name, steps, screen = {}) {
  test(name, async () => {
    const page = await browser.newPage(screen);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    await page.goto(address + path);
    await settled(page);
    await steps(page);
    assert.deepEqual(faults, []);
    assert.equal(page.url(), address + path);
    assert.equal(await page.locator("main img, main script").count(), 0);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await page.close();
  });
}

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).first().click();
  await settled(page);
}

export async function fill(page, label, text) {
  await page.getByRole("textbox", { name: label, exact: true }).fill(text);
  await settled(page);
}

export async function tick(page, label) {
  await page.getByLabel(label).check();
  await settled(page);
}

export async function choose(page, label, option) {
  await page.getByRole("combobox", { name: label, exact: true }).last().selectOption({ label: option });
  await settled(page);
}

/** Drops a file on an element, as from a file manager. */
export async function drop(page, selector, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(bytes)]],
  );
  for (const type of ["dragover", "drop"]) await page.locator(selector).first().dispatchEvent(type, { dataTransfer });
  await settled(page);
}

export async function drag(page, from, to) {
  await from.dragTo(to);
  await settled(page);
}

/** How many sheets the page prints on, and what they say. */
export async function printed(page) {
  await page.emulateMedia({ media: "print" });
  const sheets = (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g).length;
  const words = await text(page, "body");
  await page.emulateMedia({ media: "screen" });
  return { sheets, words };
}

export function figure(page, label) {
  return text(page, `output[aria-label^="${label}"]`);
}

export function text(page, selector) {
  return page.locator(selector).first().innerText();
}

export function texts(page, selector) {
  return page.locator(selector).allInnerTexts();
}

export async function assertReloadLosesNothing(page) {
  const state = () => page.locator("form").evaluate((form) => [form.textContent, `${[...new FormData(form)]}`]);
  const before = await state();
  await page.reload();
  await settled(page);
  assert.deepEqual(await state(), before);
}
