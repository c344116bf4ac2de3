/** A thousand actors of another system in the import window: how long they take to read, and to make. */
import type { Browser } from "@playwright/test";
import { aside, atMost, type Figure, median } from "./figure.ts";
import { inImporter, timed } from "./import.ts";

const ACTORS = 1000;
const RUNS = 3;

function ability(name: string, description: string): object {
  return { name, type: "ability", system: { description: `<p>${description}</p>` } };
}

function weapon(name: string, damage: string, max: number): object {
  return { name, type: "weapon", system: { damage, melee: true, pattern: "red", counter: { max } } };
}

/** One in ten is a character. Each is padded to the size of a real export, about 10 KB. */
function exported(number: number): object {
  const saves = Object.fromEntries(
    ["death", "wand", "paralysis", "breath", "spell"].map((save) => [save, { value: 13 }]),
  );
  const biography = "<p>It keeps to the <strong>reed beds</strong>, and is seldom seen by day.</p>".repeat(4);
  return {
    name: `Beast B${number}`,
    type: number % 10 ? "monster" : "character",
    _stats: { systemId: "ose" },
    flags: { core: { padding: Array.from({ length: 80 }, (_, value) => ({ value, label: "unused" })) } },
    system: {
      hp: { hd: "3d8+1", value: 14, max: 14 },
      ac: { value: 5 },
      thac0: { value: 16, bba: 3 },
      saves,
      movement: { base: 120 },
      details: { xp: "75", morale: "9", class: "Fighter", level: 3, movement: "120’ (40’)", biography },
    },
    items: [
      weapon("Claw", "1d4", 2),
      weapon("Sword", "1d8", 1),
      ability("Surprise", "On a 1–4, in the reeds."),
      ability("Poison", "Causes death in [[/r 1d6]] turns (save versus poison)."),
      ability("Immunity", "Unharmed by cold or lightning."),
    ],
  };
}

async function importOnce(browser: Browser): Promise<[reading: number, making: number]> {
  const files = Array.from({ length: ACTORS }, (_, number) => JSON.stringify(exported(number), null, 2));
  return inImporter(browser, async (page, window) => {
    const dataTransfer = await page.evaluateHandle((texts) => {
      const transfer = new DataTransfer();
      for (const [number, text] of texts.entries()) transfer.items.add(new File([text], `${number}.json`));
      return transfer;
    }, files);
    const reading = await timed(page, async () => {
      await window.dispatchEvent("drop", { dataTransfer });
      await window.getByText(`To add: ${ACTORS}.`).waitFor({ timeout: 600_000 });
    });
    const making = await timed(page, async () => {
      await window.locator("[data-command=bringOver]").click();
      await window.waitFor({ state: "detached", timeout: 600_000 });
    });
    return [reading, making];
  });
}

export async function convertFigures(browser: Browser): Promise<Figure[]> {
  const runs: [number, number][] = [];
  while (runs.length < RUNS) runs.push(await importOnce(browser));
  const typical = (step: 0 | 1): number => median(runs.map((run) => run[step]));
  return [
    atMost(`Import window: reading ${ACTORS} files of another system's actors`, typical(0), 5000, " ms"),
    aside("Making those actors", typical(1), " ms"),
  ];
}
