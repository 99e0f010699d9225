// Starts steersheet and opens its page in Chromium.
//
// Run everything with `cargo build && npm --prefix tests/browser ci && npm --prefix tests/browser test`.
// CHROMIUM names the browser if it is not on PATH, and STEERSHEET another binary to test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** The top of the repository, where commands run. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

const suffix = process.platform === "win32" ? ".exe" : "";

export const binary =
  process.env.STEERSHEET ??
  path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug", `steersheet${suffix}`);

function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome", "chrome"].flatMap((name) =>
    folders.map((folder) => path.join(folder, name + suffix)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert.ok(found, "Chromium is not on PATH: install it, or set CHROMIUM to its path");
  return found;
}

/**
 * A folder that is removed when the test ends.
 * @param {import("node:test").TestContext} t
 */
export function scratch(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "steersheet-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Runs `steersheet ...args` until the test ends or `stop` is called.
 * @param {import("node:test").TestContext} t
 * @param {string[]} args
 */
export async function serve(t, args) {
  assert.ok(existsSync(binary), `${binary} is missing: run \`cargo build\` first`);
  const child = spawn(binary, args, { cwd: root, stdio: ["ignore", "pipe", "pipe"] });
  const closed = once(child, "close");
  const stop = async () => {
    child.kill();
    await closed;
  };
  t.after(stop);
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  for await (const address of createInterface(child.stdout)) return { address, stop };
  await closed;
  assert.fail(`steersheet printed no address:\n${said}`);
}

/**
 * Serves a page and opens it. The test fails if a script throws, a dialog opens, the page breaks
 * its Content-Security-Policy or it asks for anything from elsewhere.
 * @param {import("node:test").TestContext} t
 * @param {string[]} args
 */
export async function open(t, args) {
  const { address, stop } = await serve(t, args);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const faults = [];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  context.on("weberror", (thrown) => faults.push(thrown.error().stack));
  context.on("dialog", (dialog) => {
    faults.push(`a dialog opened: ${dialog.message()}`);
    return dialog.dismiss();
  });
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!request.url().startsWith(address)) faults.push(`asked for ${request.url()}`);
  });
  const page = await context.newPage();
  await page.goto(address);
  return { page, address, stop };
}
