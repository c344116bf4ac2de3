import { Queue } from "../../common/queue.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { part } from "../html/dom.ts";
import { collection } from "../store/collections.ts";
import { isShowing } from "./sidebar.ts";

const FADES_AFTER_MS = 5000;

const queue = new Queue();

const rowOf = ({ id }: ChatMessage): Element | null =>
  part("chat-notifications").querySelector(`:scope > [data-message-id="${id}"]`);

async function draw(message: ChatMessage, isNew: boolean): Promise<void> {
  if (!collection(ChatMessage).has(message.id) || !message.visible) rowOf(message)?.remove();
  else if (rowOf(message)) {
    const row = await message.renderHTML();
    rowOf(message)?.replaceWith(row);
  } else if (isNew && !isShowing("chat")) {
    part("chat-notifications").append(await message.renderHTML());
    setTimeout(() => rowOf(message)?.remove(), FADES_AFTER_MS);
  }
}

/** With the log out of sight, a new message shows for a moment. An update neither prolongs that nor brings it back. */
export function drawInTray(message: ChatMessage, isNew: boolean): Promise<void> {
  return queue.add(() => draw(message, isNew));
}
