import { keepOurKeys, leaveHotkeysAlive } from "./hotkeys.ts";
import { ignoreSecondClicks } from "./second-click.ts";

const guarded = new WeakSet<Document>();

function guard(page: Document): void {
  if (guarded.has(page)) return;
  guarded.add(page);
  // First, since the guard after it stops a second click from being heard.
  leaveHotkeysAlive(page);
  ignoreSecondClicks(page);
  keepOurKeys(page);
}

/** How every control of ours takes the pointer and the keys, on sheets, cards, windows and dialogs alike. */
export function registerInput(): void {
  guard(document);
  // On v14 a window can be detached into a page of its own.
  Hooks.on("renderApplicationV2", (_application, element) => {
    guard(element.ownerDocument);
  });
}
