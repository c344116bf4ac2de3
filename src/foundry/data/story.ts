/** A character's story and epitaph, and a party's roll of the fallen. Each is a flag of its actor. */
import * as v from "valibot";
import { type Fallen, FallenSchema, readEpitaph } from "../../referee/roll-of-the-fallen.ts";
import { NO_STORY, type Story, StorySchema } from "../../referee/story.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";

type AnyActor = Actor.Implementation;

export function storyOf(actor: AnyActor): Story {
  return readStoredJson(StorySchema, actor.getFlag(SYSTEM_ID, "story")) ?? NO_STORY;
}

/** It is the player's own, and no card touches it. */
export function epitaphOf(actor: AnyActor): string {
  return readEpitaph(actor.getFlag(SYSTEM_ID, "epitaph"));
}

export function storedRoll(party: AnyActor): Fallen[] {
  return readStoredJson(v.array(FallenSchema), party.getFlag(SYSTEM_ID, "fallen")) ?? [];
}
