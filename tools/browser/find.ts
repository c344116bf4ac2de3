import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell comes first: it opens a client sooner, having no window to build.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
  "chrome",
  "chrome.exe",
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function variables(...names: string[]): string[] {
  return names.map((name) => process.env[name] ?? "").filter(Boolean);
}

function onPath(): string[] {
  const folders = variables("PATH").flatMap((path) => path.split(delimiter).filter(Boolean));
  return COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
}

function usualPlaces(): string[] {
  if (process.platform === "darwin") {
    return ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      ["Google Chrome", "Chromium"].map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
    );
  }
  return variables("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA").flatMap((folder) =>
    ["Google/Chrome", "Chromium"].map((app) => join(folder, app, "Application/chrome.exe")),
  );
}

/** The path of a Chrome or Chromium on this computer, if there is one. */
export function findBrowser(): string | undefined {
  const named = variables("CHROME_PATH", "CHROMIUM_PATH");
  return [...named, ...onPath(), ...usualPlaces(), chromium.executablePath()].find(isProgram);
}
