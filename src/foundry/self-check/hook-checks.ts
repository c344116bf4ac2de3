import { post } from "../cards/post.ts";
import { gmsOnly } from "../core/compat.ts";
import { documentId } from "../core/document-id.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { isOwnWrite, OWN_WRITE } from "../data/sheets.ts";
import { BENCH_ID } from "./bench.ts";
import { type Checks, listen } from "./check.ts";

/** What the system's listeners are given, and what they may change before a write. */
export const HOOK_CHECKS: Checks = {
  /** On an unlinked token, whose items Foundry keeps in another way. */
  async itemHooks({ monster: { actor } }) {
    const [item] = await actor.createEmbeddedDocuments("Item", [
      { name: "A +2", type: "weapon" as Item.SubType, system: { plus: 2 } },
    ]);
    const marked: boolean[] = [];
    listen("updateItem", ({ id }, _changes, options) => {
      if (id === item?.id) marked.push(isOwnWrite(options));
    });
    const update: object = { system: { plus: 1 } };
    await item?.update(update, { ...OWN_WRITE } as object);
    const name = actor.items.get(item?.id ?? "")?.name;
    await item?.delete();
    return [
      [marked, name],
      [[true], "A +1"],
    ];
  },

  /** A copy is made as a paste makes it, and cleared away as a slain foe is. */
  async copies({ hero, monster: { token } }) {
    const [scene, _id] = [token.parent, documentId("self-check copy")];
    const source = { ...token.toObject(), _id, y: 0, flags: { [SYSTEM_ID]: { engaging: [hero.id] } } };
    await scene?.createEmbeddedDocuments("Token", [source], { keepId: true });
    const engaging = scene?.tokens.get(_id)?.getFlag(SYSTEM_ID, "engaging");
    let hadActor = false;
    listen("preDeleteToken", ({ id, actor }) => {
      if (id === _id) hadActor = actor instanceof Actor;
    });
    await scene?.deleteEmbeddedDocuments("Token", [_id]);
    return [
      [engaging, hadActor],
      [[], true],
    ];
  },

  /** As a typed shot is held back while its range is asked for. */
  async heldBack() {
    const _id = documentId("self-check held back");
    let again: (() => Promise<unknown>) | undefined;
    listen("preCreateChatMessage", (message, _data, options) => {
      if (again || message.flavor !== BENCH_ID) return true;
      again = () => ChatMessage.create({ ...message.toObject(), _id }, { ...(options as object), keepId: true });
      return false;
    });
    const flags = { [SYSTEM_ID]: { bench: BENCH_ID } } as object;
    const refused = await post(gmsOnly(), { flavor: BENCH_ID, flags });
    await again?.();
    const message = game.messages.get(_id);
    return [
      [refused === undefined, message?.flavor, Boolean(message?.whisper.length)],
      [true, BENCH_ID, true],
    ];
  },
};
