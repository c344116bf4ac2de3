import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { findBrowser } from "./find.ts";

function succeeds(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: "inherit", env }).status === 0;
}

/** Debian itself only: Ubuntu's package is a stub for a snap. */
function isRootOnDebian(): boolean {
  if (process.getuid?.() !== 0 || !existsSync("/etc/os-release")) return false;
  return /^ID="?debian"?$/m.test(readFileSync("/etc/os-release", "utf8"));
}

function installFromDebian(): string | undefined {
  if (!isRootOnDebian()) return undefined;
  console.log("No Chrome or Chromium was found. Installing Debian's chromium-headless-shell package.");
  // One broken source fails the update, though the others may still hold the package.
  succeeds("apt-get", "update");
  succeeds("apt-get", "install", "--yes", "--no-install-recommends", "chromium-headless-shell");
  return findBrowser();
}

function installFromPlaywright(): string | undefined {
  console.log("No Chrome or Chromium was found. Downloading Playwright's Chromium.");
  succeeds(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
  return findBrowser();
}

const browser = findBrowser() ?? installFromDebian() ?? installFromPlaywright();
if (browser) {
  console.log(`The browser tests use ${browser}.`);
} else {
  console.error("No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH to one.");
  process.exitCode = 1;
}
