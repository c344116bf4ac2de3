/** One exported actor, of whichever system, as one of ours. */
import { quote } from "../statblock/model/warnings.ts";
import { characterOf } from "./character.ts";
import type { Conversion } from "./model/conversion.ts";
import type { ForeignCreature, ForeignSystem } from "./model/foreign.ts";
import { MOST_ITEMS } from "./model/limits.ts";
import type { Problem } from "./model/problems.ts";
import { Remarks } from "./model/remarks.ts";
import type { Stored } from "./model/stored.ts";
import { monsterOf } from "./monster.ts";
import { portraitOf } from "./pictures.ts";
import { BASIC_FANTASY } from "./systems/basic-fantasy.ts";
import { OSE } from "./systems/ose.ts";
import { SWORDS_WIZARDRY } from "./systems/swords-wizardry.ts";
import { squaresAcross, tokenOf } from "./token.ts";

const SYSTEMS = [OSE, BASIC_FANTASY, SWORDS_WIZARDRY];
const OUR_ID = "what-price-glory";
const FOUNDRYS_FLAGS = ["core", "exportSource"];

function systemIdOf(actor: Stored): string {
  return (
    actor.text("_stats.systemId") ||
    actor.text("_stats.exportSource.systemId") ||
    actor.text("flags.exportSource.system")
  );
}

/** An export has no `_id`, but may say what it was exported from. */
function originOf(actor: Stored): string {
  return actor.text("_id") || (/Actor\.(\w{16})$/.exec(actor.text("_stats.exportSource.uuid"))?.[1] ?? "");
}

function systemOf(actor: Stored, remarks: Remarks): ForeignSystem | Problem {
  const id = systemIdOf(actor);
  const named = SYSTEMS.find(({ ids }) => ids.includes(id));
  const alike = SYSTEMS.find(({ fits }) => fits(actor.system));
  // A fork of a system has another id, and the same fields.
  if (alike && id && alike !== named) remarks.add("system", { id });
  if (id === OUR_ID && !alike) return { code: "ours" };
  return alike ?? named ?? (id ? { code: "otherSystem", words: { id: quote(id) } } : { code: "unknownSystem" });
}

function remarkOnExtras(actor: Stored, remarks: Remarks): void {
  const effects = [actor, ...actor.list("items")].flatMap((each) => each.list("effects"));
  const names = effects.map((effect) => effect.text("name") || effect.text("label") || "?");
  if (names.length) remarks.add("effects", { names: names.join(", ") });
  const flags = actor.at("flags");
  const modules = flags.keys.filter(
    (id) => !FOUNDRYS_FLAGS.includes(id) && Object.values(flags.at(id).value ?? {}).some(Boolean),
  );
  if (modules.length) remarks.add("flags", { names: modules.join(", ") });
}

function checked<Own extends ForeignCreature>(own: Own, remarks: Remarks): Own {
  if (own.ac === null) remarks.add("missing", {}, "ac");
  if (own.attackBonus === null) remarks.add("missing", {}, "attackBonus");
  if (Object.values(own.saves).includes(null)) remarks.add("missing", {}, "saves");
  return own;
}

export function convertActor(actor: Stored, folders: readonly string[] = []): Conversion | Problem {
  const remarks = new Remarks();
  const from = systemOf(actor, remarks);
  const { name, type } = actor;
  if ("code" in from) return from;
  if (type !== "character" && type !== from.monsterType) return { code: "otherType", words: { type: quote(type) } };
  if (!actor.system.has("hp") && !actor.system.has("hitPoints")) return { code: "noFigures" };
  if (actor.list("items").length > MOST_ITEMS) return { code: "tooManyItems", words: { limit: MOST_ITEMS } };
  if (!name) remarks.add("missing", {}, "name");
  const img = portraitOf(actor.text("img"), remarks);
  const token = tokenOf(actor, remarks);
  const made =
    type === "character"
      ? characterOf(checked(from.character(actor, remarks), remarks), from, remarks)
      : monsterOf(name, checked(from.monster(actor, remarks), remarks), from.name, squaresAcross(token), remarks);
  remarkOnExtras(actor, remarks);
  return {
    ...made,
    name,
    from: from.name,
    origin: originOf(actor),
    folders,
    img,
    token,
    facts: remarks.facts,
    remarks: remarks.all,
  };
}
