import type { AnyObject } from "fvtt-types/utils";

/** Every difference between Foundry 13 and 14 is here. */

export interface Audience {
  /** User ids; empty for everyone. */
  readonly whisper: readonly string[];
  readonly blind: boolean;
}

const EVERYONE: Audience = { whisper: [], blind: false };

export function gmsOnly(): Audience {
  return { whisper: game.users.filter((user) => user.isGM).map(({ id }) => id), blind: false };
}

export function audienceOf({ whisper, blind }: ChatMessage.Implementation): Audience {
  return { whisper: whisper.filter((id) => id !== null), blind };
}

/** v13 keeps the choice in `core.rollMode`, as `gmroll` and so on; v14 in `core.messageMode`, as `gm`. */
function chosenMode(): string {
  const mode: unknown = game.settings.get("core", game.release.generation >= 14 ? "messageMode" : "rollMode");
  return String(mode).replace(/roll$/, "");
}

/** Who this user's rolls are for just now. */
export function chosenAudience(): Audience {
  const mode = chosenMode();
  if (mode === "self") return { whisper: [game.user.id], blind: false };
  return mode === "gm" || mode === "blind" ? { ...gmsOnly(), blind: mode === "blind" } : EVERYONE;
}

/** The same by Foundry's own reckoning, for the self-check to compare. */
export function hostsAudience(): Audience {
  const data = { whisper: [], blind: false };
  const [method, key] =
    game.release.generation >= 14 ? (["applyMode", "messageMode"] as const) : (["applyRollMode", "rollMode"] as const);
  const apply = Reflect.get(ChatMessage, method) as (data: Audience, mode: unknown) => unknown;
  apply.call(ChatMessage, data, game.settings.get("core", key));
  return data;
}

/** v13 shows a blind message with no rolls to its author, so blindness is checked here too. */
export function mayRead(message: ChatMessage.Implementation): boolean {
  return message.isContentVisible && (!message.blind || game.user.isGM);
}

/** Gives a token that is about to be created its own actor data. Each generation takes it by another way. */
export function seedDelta(token: TokenDocument.Implementation, delta: { system: AnyObject }): void {
  if (game.release.generation >= 14) token.updateSource({ delta });
  else token.delta?.updateSource(delta as never);
}

type Placed = TokenDocument.Implementation | WallDocument.Implementation;

/** The floor of its scene that a token stands on; null on v13. */
export function sceneLevelOf({ _source: stored }: TokenDocument.Implementation): string | null {
  return "level" in stored && typeof stored.level === "string" ? stored.level : null;
}

/** A wall that lists no level is on them all, and everything is on the level null. */
export function isOnLevel({ _source: stored }: Placed, level: string | null): boolean {
  if (level !== null && "level" in stored) return stored.level === level;
  const listed: unknown[] = "levels" in stored && Array.isArray(stored.levels) ? stored.levels : [];
  return level === null || !listed.length || listed.includes(level);
}
