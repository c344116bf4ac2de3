import { type Browser, chromium } from "@playwright/test";
import { rmSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { findBrowser } from "../browser/find.ts";
import { PROJECT_ROOT } from "../shared/paths.ts";
import { bundle, printedBy } from "./bundle.ts";
import { coldFigures } from "./cold.ts";
import { convertFigures } from "./convert.ts";
import { type Figure, markdownTable } from "./figure.ts";
import { importFigures } from "./import.ts";
import { sizeFigures } from "./size.ts";
import { tableFigures } from "./table.ts";

async function engineFigures(name: string): Promise<Figure[]> {
  return printedBy(await bundle(PROJECT_ROOT, "engine"), name) as Figure[];
}

const browsers = new Set<string>();

async function browserFigures(measure: (browser: Browser) => Promise<Figure[]>): Promise<Figure[]> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("No Chrome or Chromium was found. Set CHROME_PATH to one.");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  try {
    browsers.add(`Chromium ${browser.version()}.`);
    return await measure(browser);
  } finally {
    await browser.close();
  }
}

const PARTS = {
  engine: async () => [
    ...(await engineFigures("attacks")),
    ...(await coldFigures()),
    ...(await engineFigures("scale")),
  ],
  scaling: () => engineFigures("scaling"),
  importer: () => browserFigures(importFigures),
  convert: () => browserFigures(convertFigures),
  table: () => browserFigures(tableFigures),
  size: sizeFigures,
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

const cores = cpus();
const load = loadavg()[0]?.toFixed(1) ?? "";
console.log(
  `${cores.length} cores of ${cores[0]?.model ?? process.arch}, load ${load}, Node ${process.versions.node}.`,
);
const figures: Figure[] = [];
for (const [name, measure] of Object.entries(PARTS))
  if (!wanted.length || wanted.includes(name)) figures.push(...(await measure()));
rmSync(join(PROJECT_ROOT, "dist/bench"), { recursive: true, force: true });
console.log([...browsers, "", markdownTable(figures)].join("\n"));
