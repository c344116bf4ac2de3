import { messageOf } from "../../common/data.ts";
import { Hooks } from "../core/hooks.ts";
import { generation } from "../core/session.ts";
import { escapeHTML } from "../core/utils.ts";
import { Roll } from "../dice/roll.ts";
import { type Audience, AUDIENCES, currentMode, modeKey, modeName } from "../dice/roll-modes.ts";
import { Actor } from "../documents/actor.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { Scene } from "../documents/scene.ts";
import { h, notifyPlainly, on } from "../html/dom.ts";
import { collection } from "../store/collections.ts";
import { documentClass } from "../store/document-config.ts";
import { writeSetting } from "../store/settings.ts";

const ROLL_COMMANDS: Record<string, Audience | "current"> = {
  "/r": "current",
  "/roll": "current",
  "/pr": "public",
  "/publicroll": "public",
  "/gmr": "gm",
  "/gmroll": "gm",
  "/br": "blind",
  "/blindroll": "blind",
  "/sr": "self",
  "/selfroll": "self",
};
const LABELS = { public: "Public roll", gm: "Private GM roll", blind: "Blind GM roll", self: "Self roll" };

/** Rolls as a chat command asks. What the person got wrong is told to them, and gives false. */
export async function rollCommand(command: string, formula: string, flavor: string): Promise<boolean> {
  const audience = ROLL_COMMANDS[command.toLowerCase()];
  const speaker = ChatMessage.getSpeaker();
  const actor =
    collection(Scene).get(speaker["scene"])?.tokens.get(speaker["token"])?.actor ??
    collection(Actor).get(speaker["actor"]);
  let roll: Roll;
  try {
    if (!audience) throw new Error(`${command} is not a chat command.`);
    roll = await new Roll(formula, { ...actor?.getRollData() }).evaluate();
  } catch (error) {
    notifyPlainly("error", messageOf(error));
    return false;
  }
  await roll.toMessage({ speaker, flavor }, audience === "current" ? {} : { [modeKey()]: modeName(audience) });
  return true;
}

export async function processMessage(text: string, chatLog: object): Promise<boolean> {
  const speaker = ChatMessage.getSpeaker();
  const typed = generation() === 14 ? `<p>${h("p", {}, text).innerHTML}</p>` : text;
  if (!Hooks.call("chatMessage", chatLog, typed, { speaker })) return true;
  const [, command, formula = "", flavor = ""] = /^(\/\S+)([^#]*)#?(.*)$/s.exec(text) ?? [];
  if (command) return rollCommand(command, formula, flavor);
  await documentClass("ChatMessage").create({ speaker, content: escapeHTML(text).replaceAll("\n", "<br>") });
  return true;
}

export function chatInput(chatLog: object): HTMLElement {
  const input = h("textarea", {
    id: "chat-message",
    "aria-label": "Chat message",
    placeholder: "Type a message, or /r 1d20 # attack",
    rows: 2,
  });
  return on(input, "keydown", async (event) => {
    const text = input.value.trim();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    input.value = "";
    if (text && !(await processMessage(text, chatLog))) input.value ||= text;
  });
}

export function modePicker(): HTMLElement {
  const options = AUDIENCES.map((audience) =>
    h("option", { value: audience, selected: modeName(audience) === currentMode() }, LABELS[audience]),
  );
  const picker = h("select", { id: "roll-mode", "aria-label": "Roll mode" }, ...options);
  return on(picker, "change", () => writeSetting(`core.${modeKey()}`, modeName(picker.value as Audience)));
}
