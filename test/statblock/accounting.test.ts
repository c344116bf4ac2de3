import { expect, it } from "vitest";
import { toMonster } from "../../src/statblock/to-monster.ts";
import type { Reading } from "../../src/statblock/model/types.ts";
import { IS_THOROUGH } from "../effort.ts";
import { read, SAMPLES } from "./samples.ts";

const BLOCKS = SAMPLES.filter(({ expected }) => expected.length === 1);
/** One place in so many is tried. */
const STEP = IS_THOROUGH ? 1 : 16;

/** The block with something put in at each gap after its first label, and inside the end of each bracket. */
function withStray(text: string, stray: string) {
  const from = text.indexOf(read(text)[0].fields.find(({ label }) => label)?.label ?? "");
  const places = [...text.matchAll(/(?=[\s,;)\]]|$)/g)].map(({ index }) => index).filter((at) => at > from);
  return places
    .filter((_, index) => (index + text.length) % STEP === 0)
    .map((at) => `${text.slice(0, at)} ${stray}${text.slice(at)}`);
}

/** What the GM sees of it, apart from the block's own text. */
function seen(creatures: Reading[]) {
  return JSON.stringify(creatures.map((creature) => [toMonster({ ...creature, source: "" }), creature.warnings]));
}

function around(stray: string) {
  return (text: string) => new RegExp(`.{0,30}${stray}.{0,15}`).exec(text)?.[0];
}

it.each(BLOCKS)("a stray word anywhere in $name is shown", ({ text }) => {
  const lost = withStray(text, "zorp").filter(
    (changed) => read(changed).length && !seen(read(changed)).includes("zorp"),
  );
  expect(lost.map(around("zorp"))).toEqual([]);
});

/** Fields that are never read for numbers, and go to the notes whole. */
const PROSE =
  /^(?:Cli|Freq|Org|Act|Diet|Int?:|Intel|%|Psi|Lair|Adv|Skills|Feats|Env|Level Adj|Sens|Lang|DR|SR|Imm|LV|PAGE|Poss|Hoard:)/i;

it.each(BLOCKS)("a stray number anywhere in $name changes a value or is warned of", ({ text }) => {
  const effect = (creatures: Reading[]) =>
    seen(creatures.map((creature) => ({ ...creature, movement: "", notes: [] }))) +
    JSON.stringify(
      creatures.map(({ speeds, singleAttacks, challenge, grapple }) => [speeds, singleAttacks, challenge, grapple]),
    );
  const isProse = ({ notes }: Reading) => notes.some((note) => note.includes("37") && PROSE.test(note));
  const before = effect(read(text));
  const lost = withStray(text, "37").filter(
    (changed) => effect(read(changed)) === before && !read(changed).some(isProse),
  );
  expect(lost.map(around(" 37"))).toEqual([]);
});
