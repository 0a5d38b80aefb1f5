// Prints the median milliseconds from pasting into a page to the frame that shows its result.
// The file named by the argument has the page's `path`, its other `fields`, the name and the text
// to `enter`, and a figure to `expect`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address, browser, settled, stop } from "../tests/browser/start.js";

const { path, fields, enter, expect } = JSON.parse(readFileSync(process.argv[2], "utf8"));

async function paste([name, text]) {
  const form = document.querySelector("form");
  const start = performance.now();
  form.elements[name].value = text;
  form.elements[name].dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
  await new Promise((done) => {
    new MutationObserver(() => form.ariaBusy === "false" && done()).observe(form, { attributes: true });
  });
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}

const page = await browser.newPage();
await page.addInitScript(
  ([key, value]) => sessionStorage.setItem(key, value),
  [path, JSON.stringify(Object.entries(fields))],
);
const times = [];
for (let run = 0; run < 5; run++) {
  await page.goto(address + path);
  await settled(page);
  await page.waitForTimeout(300);
  times.push(await page.evaluate(paste, enter));
  assert.ok((await page.locator(".results").textContent()).includes(expect));
}
console.log(`${Math.round(times.sort((a, b) => a - b)[2])}`);
await stop();
