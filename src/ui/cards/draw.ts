import { cardOf } from "../../foundry/cards/card.ts";
import { inBackground } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import type { CardButton, CardView } from "../contexts/card.ts";
import { renderTemplate, templatePath } from "../rendering/templates.ts";
import { messageView } from "./message-view.ts";

type Message = ChatMessage.Implementation;

const PRESSES = new Lazy(() => import("./presses.ts"));

/** The log can be drawn before they have loaded. */
let partials: Promise<unknown> = Promise.resolve();

/** The card whose button had the keyboard's focus, which redrawing would lose. */
let pressedCard: string | null = null;

export function loadCardPartials(): void {
  partials = foundry.applications.handlebars.loadTemplates([
    templatePath("play/dice"),
    templatePath("play/chips"),
    templatePath("play/victims"),
  ]);
}

/** A press is dropped if the card changes while the script is on its way: it was meant for what the user saw. */
function press(message: Message, name: CardButton, offer: number): Promise<void> {
  const seen = cardOf(message)?.revision;
  return PRESSES.use(async (presses) => {
    if (cardOf(message)?.revision === seen) await presses.press(message, name, offer);
  });
}

function wire(message: Message, content: Element, { choices, tools }: CardView): void {
  const buttons = [...choices, ...tools];
  content.querySelectorAll("button").forEach((element, index) => {
    element.addEventListener("click", (event) => {
      const button = buttons[index];
      if (!button || element.ariaBusy === "true") return;
      pressedCard = event.detail ? null : message.id;
      element.ariaBusy = "true";
      inBackground(press(message, button.press, button.offer ?? 0).finally(() => (element.ariaBusy = null)));
    });
  });
  if (pressedCard !== message.id) return;
  requestAnimationFrame(() => {
    if (document.activeElement === document.body)
      content.querySelector<HTMLElement>(".wpg-card")?.focus({ preventScroll: true });
  });
}

/** Fills an element with a message's card, as this user may see and press it. */
export async function drawCard(message: Message, content: Element): Promise<CardView> {
  await partials;
  const view = messageView(message);
  content.innerHTML = await renderTemplate("play/card", view);
  wire(message, content, view);
  return view;
}
