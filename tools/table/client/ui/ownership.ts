import { asData } from "../../common/data.ts";
import { OWNERSHIP } from "../../common/protocol.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { User } from "../documents/user.ts";
import { h } from "../html/dom.ts";
import { collection } from "../store/collections.ts";
import type { Document } from "../store/document.ts";

const LEVELS = [
  ["As all players", OWNERSHIP.INHERIT],
  ["None", OWNERSHIP.NONE],
  ["Limited", OWNERSHIP.LIMITED],
  ["Observer", OWNERSHIP.OBSERVER],
  ["Owner", OWNERSHIP.OWNER],
] as const;

function picker(label: string, name: string, level: unknown): HTMLElement {
  const options = LEVELS.slice(name === "default" ? 1 : 0).map(([text, value]) =>
    h("option", { value, selected: value === level }, text),
  );
  return h("label", {}, label, h("select", { name }, ...options));
}

/** Lets the GM say what each player may do with a document. */
export async function configureOwnership(document: Document): Promise<void> {
  const levels = asData(document._source["ownership"]);
  const pickers = collection(User)
    .filter(({ isGM }) => !isGM)
    .map(({ id, name }) => picker(name, id, levels[id]));
  const answer = await DialogV2.input({
    window: { title: `Ownership of ${document.name}` },
    content: h("div", {}, picker("All players", "default", levels["default"]), ...pickers),
    ok: { label: "Save" },
  });
  if (answer === null) return;
  const chosen = Object.entries(asData(answer)).map(([user, level]) => [user, Number(level)] as const);
  await document.update({ ownership: Object.fromEntries(chosen) });
}
