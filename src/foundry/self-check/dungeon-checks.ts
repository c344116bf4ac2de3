import { documentId } from "../core/document-id.ts";
import { shippedPack } from "../core/packs.ts";
import { documentAt, isTable, readTable } from "../world/meeting-tables.ts";
import type { Checks } from "./check.ts";

export const DUNGEON_CHECKS: Checks = {
  /** A shipped table is found in its compendium's index, as the Dungeon turn window finds it. */
  async shippedTable() {
    const entries: { uuid: string; img?: unknown }[] = shippedPack("tables")?.index.contents ?? [];
    const table = await documentAt(entries.find(({ img }) => String(img).includes("wandering-1"))?.uuid ?? "");
    const rows = isTable(table) ? (await readTable(table)).rows : [];
    return [rows.filter(({ wanderers }) => wanderers.length === 1).length, 20];
  },

  /** The table is never saved. One result is an actor, and the other only names one of a compendium's. */
  async ownTable({ hero: { actor } }) {
    const [listed] = shippedPack("monsters")?.index.contents ?? [];
    const results = [
      { _id: documentId("actor"), type: "document", documentUuid: actor.uuid, range: [1, 1] },
      { _id: documentId("words"), type: "text", description: `<p>3 ${listed?.name ?? ""}</p>`, range: [2, 2] },
    ];
    const { rows } = await readTable(new RollTable({ name: actor.name, results } as RollTable.CreateData));
    return [
      rows.map(({ range, wanderers }) => [...range, wanderers.length]).sort(),
      [
        [1, 1, 1],
        [2, 2, 1],
      ],
    ];
  },

  async wanderer({ monster: { token } }) {
    const [scene, _id] = [token.parent, documentId("self-check wanderer")];
    await scene?.createEmbeddedDocuments("Token", [{ ...token.toObject(), _id, y: 0 }], { keepId: true });
    const wasHidden = scene?.tokens.get(_id)?.hidden;
    await scene?.updateEmbeddedDocuments("Token", [{ _id, hidden: false }]);
    const isHidden = scene?.tokens.get(_id)?.hidden;
    await scene?.deleteEmbeddedDocuments("Token", [_id]);
    return [
      [wasHidden, isHidden, scene?.tokens.has(_id)],
      [true, false, false],
    ];
  },
};
