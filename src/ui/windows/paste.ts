import { Draft } from "../../statblock/draft.ts";
import { blocksIn } from "../../statblock/read.ts";
import type { PastedBlock } from "../../statblock/text/blocks.ts";
import type { Reading, Refusal } from "../../statblock/model/types.ts";

function byKey(drafts: Iterable<Draft>, keyOf: (block: PastedBlock) => string): Map<string, Draft[]> {
  const found = new Map<string, Draft[]>();
  for (const draft of drafts) {
    const alike = found.get(keyOf(draft.block)) ?? [];
    found.set(keyOf(draft.block), alike);
    alike.push(draft);
  }
  return found;
}

/** What tells that a block is one that was there before, the surest first: its text, its name, its values. */
const MATCH_KEYS: ((block: PastedBlock) => string)[] = [
  ({ source }) => source,
  ({ title }) => title.name,
  ({ fields }) => JSON.stringify(fields),
];

/** Pasted text as it was read, with what the GM has corrected. */
export class Paste {
  text = "";
  refusal: Refusal | null = null;
  drafts: readonly Draft[] = [];
  /** With any corrected drafts whose blocks are gone, since a block may be unreadable for a moment while it is retyped. */
  #known = new Set<Draft>();

  get creatures(): Reading[] {
    return this.drafts.map(({ reading }) => reading);
  }

  read(text: string): void {
    const found = blocksIn(text);
    const blocks = "problem" in found ? [] : found;
    this.text = text;
    this.refusal = "problem" in found && text.trim() ? found : null;
    const free = new Set(text.trim() ? this.#known : []);
    const matched = new Map<PastedBlock, Draft>();
    for (const keyOf of MATCH_KEYS) {
      const earlier = byKey(free, keyOf);
      for (const block of blocks.filter((each) => !matched.has(each))) {
        const draft = earlier.get(keyOf(block))?.shift();
        if (!draft) continue;
        free.delete(draft);
        draft.block = block;
        matched.set(block, draft);
      }
    }
    this.drafts = blocks.map((block) => matched.get(block) ?? new Draft(block));
    this.#known = new Set([...this.drafts, ...[...free].filter(({ isCorrected }) => isCorrected)]);
  }
}
