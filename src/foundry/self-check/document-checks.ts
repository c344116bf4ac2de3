import { addConditions } from "../data/condition-writes.ts";
import { conditionsOf, removeConditions } from "../data/conditions.ts";
import { isOwnWrite, sheetOf, updateActor } from "../data/sheets.ts";
import { displace } from "../referee/write.ts";
import { setting, SETTING_KEYS } from "../core/settings.ts";
import { shippedDocuments } from "../setup/shipped.ts";
import { SYSTEM_ID, systemPath } from "../core/system.ts";
import { engagingOf } from "../world/creatures.ts";
import { fieldOfScene, placeOf, positionOf } from "../world/field.ts";
import { BENCH_ID, HIT_DICE, SQUARE } from "./bench.ts";
import { type Checks, listen } from "./check.ts";

export const DOCUMENT_CHECKS: Checks = {
  async adventure() {
    const adventure = (await shippedDocuments("adventures")).find((entry) => entry instanceof Adventure);
    const { scenes: [scene] = [], combats: [combat] = [] } = adventure?.toObject() ?? {};
    const hasLevel = !scene || !("levels" in scene) || JSON.stringify(scene.levels) !== "[]";
    const counts = [scene?.tokens.length, scene?.walls.length, combat?.combatants.length];
    return [
      [hasLevel, ...counts.map(Boolean)],
      [true, true, true, true],
    ];
  },

  async moveVeto({ hero: { token } }) {
    let seen: unknown[] = [];
    listen("preMoveToken", (mover, { method, chain, passed, pending }) => {
      if (mover !== token) return true;
      const last = [...passed.waypoints, ...pending.waypoints].findLast(({ intermediate }) => !intermediate);
      seen = [method, chain.length, last?.y, typeof last?.action];
      return false;
    });
    await token.move([{ y: 3 * SQUARE }]);
    const { y } = positionOf(token);
    await token.move([{ y: SQUARE }]);
    return [
      [...seen, y],
      ["api", 0, 3 * SQUARE, "string", SQUARE],
    ];
  },

  async hookTiming({ hero: { token } }) {
    listen("preMoveToken", (mover) => mover !== token || (Promise.resolve(false) as never));
    await token.move([{ y: 2 * SQUARE }]);
    const { y } = positionOf(token);
    await token.move([{ y: SQUARE }]);
    return [y, 2 * SQUARE];
  },

  async displacement({ monster: { token } }) {
    const start = placeOf(token);
    await displace(token, { ...start, x: 7.5 });
    const { x } = placeOf(token);
    await displace(token, start);
    return [
      [start.x, x, placeOf(token).x],
      [2.5, 7.5, 2.5],
    ];
  },

  field({ hero }) {
    const scene = hero.token.parent;
    const { sceneX, sceneWidth } = scene?.dimensions ?? {};
    return [
      [fieldOfScene(scene).walls, sceneX, sceneWidth],
      [[{ x1: 5, y1: 0, x2: 5, y2: 10, move: true, sight: true }], 0, 10 * SQUARE],
    ];
  },

  members: () => [
    [
      typeof foundry.utils.saveDataToFile,
      typeof Reflect.get(ui.chat, "updateMessage"),
      !canvas.ready || game.scenes.viewed === canvas.scene,
    ],
    ["function", "function", true],
  ],

  async arrays({ hero }) {
    for (const engaging of [["a", "b"], ["c"]]) await hero.token.setFlag(SYSTEM_ID, "engaging", engaging);
    const seen = engagingOf(hero);
    await hero.token.unsetFlag(SYSTEM_ID, "engaging");
    return [seen, ["c"]];
  },

  async options({ monster: { actor } }) {
    const seen: boolean[] = [];
    const note = ({ uuid }: Actor.Implementation, _changes: unknown, options: object): void => {
      if (uuid === actor.uuid) seen.push(isOwnWrite(options));
    };
    listen("preUpdateActor", note);
    listen("updateActor", note);
    await updateActor(actor, { alias: BENCH_ID });
    return [seen, [true, true]];
  },

  tokenHitPoints: ({ monster }) => [sheetOf(monster.actor).system.hp.max >= HIT_DICE, true],

  defaults: ({ hero, monster }) => [
    [hero.token.actorLink, hero.token.disposition, monster.token.actorLink, monster.token.texture.src],
    [true, CONST.TOKEN_DISPOSITIONS.FRIENDLY, false, systemPath("icons/defaults/monster.svg")],
  ],

  async models({ monster: { actor } }) {
    const { value } = sheetOf(actor).system.hp;
    await updateActor(actor, { hp: { value: -3 }, morale: 7 });
    await updateActor(actor, { morale: null });
    const seen = ["hp.value", "morale"].map((path): unknown => foundry.utils.getProperty(actor.system, path));
    await updateActor(actor, { hp: { value } });
    return [seen, [-3, null]];
  },

  async conditions({ monster: { actor } }) {
    const ids = ["first", "second"];
    await addConditions(
      actor,
      ids.map((id) => ({ id, name: "custom" })),
    );
    const seen = [conditionsOf(actor).length, actor.statuses.has("custom")];
    await removeConditions(actor, ids);
    return [
      [...seen, actor.effects.size],
      [2, true, 0],
    ];
  },

  /** The combat is never begun, and belongs to the bench's scene, so no tracker shows it. */
  async combat({ hero, monster }) {
    const orderOf = ({ turns }: Combat.Implementation): unknown => turns.map(({ initiative }) => initiative);
    const combatants = [hero, monster].map(({ token }, initiative) => ({
      sceneId: BENCH_ID,
      tokenId: token.id,
      actorId: token.actorId,
      hidden: true,
      initiative,
    }));
    const combat = await Combat.create({ _id: BENCH_ID, scene: BENCH_ID, active: false }, { keepId: true });
    if (!combat) return ["none", "a combat"];
    const [first] = await combat.createEmbeddedDocuments("Combatant", combatants);
    const seen = [orderOf(combat)];
    await first?.update({ initiative: 2 }, { turnEvents: false });
    listen("deleteCombat", (deleted) => {
      if (deleted.id === BENCH_ID) seen.push(orderOf(deleted));
    });
    await combat.delete();
    return [
      seen,
      [
        [1, 0],
        [2, 1],
      ],
    ];
  },

  settings: () => [
    SETTING_KEYS.filter((key) => JSON.stringify(game.settings.get(SYSTEM_ID, key)) !== JSON.stringify(setting(key))),
    [],
  ],
};
