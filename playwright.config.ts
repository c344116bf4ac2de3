import { defineConfig } from "@playwright/test";
import type { TableFixtureOptions } from "./test/e2e/support/table.ts";
import { findBrowser } from "./tools/browser/find.ts";

const executablePath = findBrowser();
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // The whole browser would otherwise build its address bar's pages for every client.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
];

export default defineConfig<TableFixtureOptions>({
  testDir: "test/e2e",
  fullyParallel: true,
  workers: 2,
  // A busy CI machine can stall a browser. A test that passes only when retried is reported as flaky.
  retries: process.env["CI"] ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    actionTimeout: 20_000,
    launchOptions: { args: QUIET, ...(executablePath !== undefined && { executablePath }) },
  },
  projects: [
    { name: "v13", use: { generation: 13 }, grepInvert: /@v14/ },
    { name: "v14", use: { generation: 14 } },
  ],
});
