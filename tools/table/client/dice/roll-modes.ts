import type { Data } from "../../common/data.ts";
import { generation, session } from "../core/session.ts";
import { unsupported } from "../core/strict.ts";
import { participants } from "../store/participants.ts";
import { readSetting } from "../store/settings.ts";

export const AUDIENCES = ["public", "gm", "blind", "self"] as const;
export type Audience = (typeof AUDIENCES)[number];

/** The name of both the core setting and the option of `create`. */
export const modeKey = (): string => (generation() === 13 ? "rollMode" : "messageMode");
export const modeName = (audience: Audience): string => (generation() === 13 ? `${audience}roll` : audience);
export const currentMode = (): unknown => readSetting(`core.${modeKey()}`);

/** The mode that an operation's options ask for, in this generation's word alone. */
export function modeOption(options: Data): unknown {
  const other = generation() === 13 ? "messageMode" : "rollMode";
  if (options[other] !== undefined) unsupported(`option "${other}"`);
  return options[modeKey()];
}

export function applyMode(data: Data, mode: unknown = currentMode()): Data {
  const audience = generation() === 14 && mode === "ic" ? "public" : AUDIENCES.find((each) => modeName(each) === mode);
  if (!audience) unsupported(`${modeKey()} "${String(mode)}"`);
  const gms = participants.value
    .all()
    .filter((user) => user.isGM)
    .map((user) => user.id);
  const whisper = { public: [], gm: gms, blind: gms, self: [session().userId] }[audience];
  return Object.assign(data, { whisper, blind: audience === "blind" });
}
