import { Queue } from "../../common/queue.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { generation } from "../core/session.ts";
import { strict, unsupported } from "../core/strict.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { currentUser } from "../documents/user.ts";
import { attempt, h, iconButton, part, refill } from "../html/dom.ts";
import type { Change } from "../store/changes.ts";
import { collection } from "../store/collections.ts";
import { chatInput, modePicker, processMessage } from "./chat-input.ts";
import { drawInTray } from "./chat-tray.ts";

const SHOWN = 100;

/** One list of messages. Drawing is asynchronous, so its jobs take turns. */
class Log {
  readonly #list = h("ol", { class: `chat-log plain ${generation() === 14 ? "themed theme-light" : ""}` });
  readonly element = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "group", "aria-label": "Chat log" },
    this.#list,
  );
  readonly #queue = new Queue();

  fill(): Promise<unknown> {
    const latest = collection(ChatMessage)
      .filter((message) => message.visible)
      .slice(-SHOWN);
    return Promise.all(latest.map((message) => this.draw(message, true)));
  }

  draw(message: ChatMessage, isNew: boolean): Promise<void> {
    return this.#queue.add(() => this.#draw(message, isNew));
  }

  async #draw(message: ChatMessage, isNew: boolean): Promise<void> {
    const prior = this.#list.querySelector(`:scope > [data-message-id="${message.id}"]`);
    const messages = collection(ChatMessage);
    if (!messages.has(message.id) || !message.visible) prior?.remove();
    else if (prior) prior.replaceWith(await message.renderHTML());
    else if (isNew) this.#list.append(await message.renderHTML());
    else if (messages.contents.slice(-SHOWN).includes(message)) {
      const later = [...this.#list.querySelectorAll<HTMLElement>(":scope > li")].find(
        (row) => (messages.get(row.dataset["messageId"])?.timestamp ?? 0) > message.timestamp,
      );
      this.#list.insertBefore(await message.renderHTML(), later ?? null);
    }
    if (this.#list.childElementCount > SHOWN) this.#list.firstElementChild?.remove();
  }
}

const logs = new Set<Log>();

class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "chat-popout",
    classes: ["chat-sidebar"],
    window: { title: "Chat", resizable: true },
    position: { width: 320, height: 600, left: 70 },
  };
  #log: Log | undefined;

  override async _renderHTML(): Promise<HTMLElement> {
    if (this.#log) return this.#log.element;
    logs.add((this.#log = new Log()));
    await this.#log.fill();
    return this.#log.element;
  }

  override _onClose(): void {
    if (this.#log) logs.delete(this.#log);
    this.#log = undefined;
  }
}

const popout = new ChatPopout();

export const popOutChat = (): Promise<unknown> => popout.render({ force: true });

async function drawEverywhere(message: ChatMessage, isNew: boolean): Promise<void> {
  await Promise.all([...[...logs].map((log) => log.draw(message, isNew)), drawInTray(message, isNew)]);
}

export const chat = strict("ui.chat", {
  updateMessage: (message: ChatMessage): Promise<void> =>
    message.visible ? drawEverywhere(message, false) : unsupported("updateMessage of a hidden message"),
  processMessage: (text: string): Promise<unknown> => processMessage(text, chat),
});

export function refreshChat({ action, document }: Change): void {
  if (document instanceof ChatMessage) attempt(() => drawEverywhere(document, action === "create"));
}

async function clearLog(): Promise<void> {
  const sure = await DialogV2.confirm({ window: { title: "Clear chat log" }, content: "<p>Delete every message?</p>" });
  if (sure) await ChatMessage.deleteDocuments([], { deleteAll: true });
}

export async function buildChat(): Promise<void> {
  const log = new Log();
  logs.add(log);
  const controls = h(
    "div",
    { class: "chat-controls flexrow" },
    modePicker(),
    iconButton("Pop out chat", "up-right-from-square", popOutChat),
    currentUser().isGM && iconButton("Clear chat log", "trash", clearLog),
  );
  refill(part("chat"), log.element, controls, chatInput(chat));
  await log.fill().catch(console.error);
}
