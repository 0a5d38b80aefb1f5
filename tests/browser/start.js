// Starts the built command and a real Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const COMMAND = process.env.TRIPLEPLAY ?? "target/debug/tripleplay";
const CHROMIUM =
  process.env.CHROMIUM ??
  execFileSync("sh", ["-c", "command -v google-chrome || command -v chromium"], { encoding: "utf8" }).trim();

export const browser = await chromium.launch({ executablePath: CHROMIUM });
const server = spawn(COMMAND, ["web", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
process.on("exit", () => server.kill());
export const [address] = await once(createInterface(server.stdout), "line");

export async function stop() {
  await browser.close();
  server.kill();
}

export async function settled(page) {
  await page.locator("form[aria-busy=false]").waitFor();
}
