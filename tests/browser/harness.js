// Runs steersheet and opens its pages in Chromium.
//
// Run everything with `cargo build && npm --prefix tests/browser ci && npm --prefix tests/browser test`.
// CHROMIUM and FIREFOX name the browsers if they are not on PATH, and STEERSHEET another binary to test.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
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

/**
 * @param {string} variable The setting that names the browser.
 * @param {string[]} names What it may be called on PATH.
 */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name + suffix)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH: install it, or set ${variable} to its path`);
  return found;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome"]),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/**
 * What `steersheet ...args` prints when it is run in a folder.
 * @param {string} cwd
 * @param {string[]} args
 */
export function run(cwd, ...args) {
  return execFileSync(binary, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });
}

/** @type {(cwd: string, ...args: string[]) => any} */
export const json = (cwd, ...args) => JSON.parse(run(cwd, ...args, "--format", "json"));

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
 * A browser profile for one test, which fails if a script throws, a dialog opens, a page breaks its
 * Content-Security-Policy or it asks for anything from outside `address`.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 * @param {(dialog: import("playwright-core").Dialog) => boolean} isExpected Which to accept.
 */
export async function watchedContext(t, browser, address, isExpected = () => false) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  const faults = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  context.on("weberror", (thrown) => faults.push(thrown.error().stack));
  context.on("dialog", (dialog) => {
    if (isExpected(dialog)) return dialog.accept();
    faults.push(`a dialog opened: ${dialog.message()}`);
    return dialog.dismiss();
  });
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!request.url().startsWith(address)) faults.push(`asked for ${request.url()}`);
  });
  return context;
}

/**
 * Serves a page and opens it.
 * @param {import("node:test").TestContext} t
 * @param {string[]} args
 */
export async function open(t, args) {
  const { address, stop } = await serve(t, args);
  const browser = await launchChromium();
  // Hooks run in order and end at the first that fails, so the browser is closed first.
  t.after(() => browser.close());
  const page = await (await watchedContext(t, browser, address)).newPage();
  await page.goto(address);
  return { page, address, stop };
}
