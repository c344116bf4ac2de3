import { mayRead } from "../../foundry/core/compat.ts";
import { inBackground } from "../../foundry/core/i18n.ts";
import { cardOf, hasCard } from "../../foundry/cards/card.ts";
import { hasRequest } from "../../foundry/cards/request.ts";
import { onSettingChange, type Settings } from "../../foundry/core/settings.ts";
import { spokenText, viewOf } from "./card-view.ts";
import { drawCard, loadCardPartials } from "./draw.ts";

type Message = ChatMessage.Implementation;

/** The types package lacks this member. */
interface ChatLog {
  updateMessage(message: Message): Promise<unknown>;
}

const SHOWN_BY: readonly (keyof Settings)[] = ["acDisplay", "showMonsterNumbers", "woundWording"];
/** About as many as the log shows before it is scrolled back. */
const MOST_REDRAWN = 50;
const MEASURED_AFTER_MS = 1000;

async function draw(message: Message, html: HTMLElement): Promise<void> {
  const content = html.querySelector(".message-content");
  if (!content || !(hasRequest(message) || hasCard(message)) || !mayRead(message)) return;
  const view = await drawCard(message, content);
  html.classList.add("wpg-message");
  // A reply is gone as soon as the referee has read it.
  html.classList.toggle("wpg-passing", view.state === "replying" && Boolean(game.users.activeGM));
  // Only once the log has scrolled to the card's true foot may the browser skip it while off screen.
  setTimeout(() => content.firstElementChild?.classList.add("wpg-measured"), MEASURED_AFTER_MS);
}

function announcer(): (message: Message, options: object) => void {
  const region = Object.assign(document.createElement("div"), {
    className: "wpg-unseen",
    id: "wpg-announcer",
    role: "log",
  });
  document.body.append(region);
  return (message, options) => {
    const card = "settles" in options && mayRead(message) ? cardOf(message) : null;
    if (!card || card.state === "applying" || card.state === "queued") return;
    region.append(Object.assign(document.createElement("p"), { textContent: spokenText(viewOf(card)) }));
    while (region.childElementCount > 10) region.firstElementChild?.remove();
  };
}

export function registerCards(): void {
  loadCardPartials();
  // Drawn here and not in the render hook, which cannot wait for a template, so that the log scrolls to the card's foot.
  CONFIG.ChatMessage.documentClass = class GloryMessage<
    Type extends ChatMessage.SubType = ChatMessage.SubType,
  > extends ChatMessage<Type> {
    override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
      const html = await super.renderHTML(options);
      await draw(this, html);
      return html;
    }
  };
  onSettingChange((key) => {
    if (!SHOWN_BY.includes(key)) return;
    const log = ui.chat as typeof ui.chat & ChatLog;
    for (const message of game.messages.contents.slice(-MOST_REDRAWN).filter(hasCard))
      // Foundry would add to the log a whisper that is not for this user.
      if (message.visible) inBackground(log.updateMessage(message));
  });
  const announce = announcer();
  Hooks.on("createChatMessage", announce);
  Hooks.on("updateChatMessage", (message, _changed, options) => {
    announce(message, options);
  });
}
