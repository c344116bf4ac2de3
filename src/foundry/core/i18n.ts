import { isolate } from "../../text/isolate.ts";

export type Words = Readonly<Record<string, string | number>>;

/** A string from the language file, as plain text. `key` leaves out the `WPG.` prefix. */
export function t(key: string, words: Words = {}): string {
  // Filled in here, since a name with `$&` or braces in it must stay as it was typed.
  return game.i18n
    .localize(`WPG.${key}`)
    .replace(/\{(\w+)\}/g, (blank, name: string) => isolate(String(words[name] ?? blank)));
}

export function hasString(key: string): boolean {
  return game.i18n.has(`WPG.${key}`);
}

/** Makes text safe where Foundry expects HTML, in which `[[1d6]]` would roll and `@UUID[…]` would link. */
export function asHtml(text: string): string {
  return foundry.utils.escapeHTML(text).replace(/\[(?=\[)|@(?=\w+\[)/g, "$&\u2060");
}

export function warn(text: string): void {
  ui.notifications.warn(asHtml(text));
}

export function inform(text: string): void {
  ui.notifications.info(asHtml(text));
}

/** A notice that stays until it is clicked away. */
export function pinNotice(text: string, level: "info" | "warn" = "info"): void {
  ui.notifications[level](asHtml(text), { permanent: true });
}

/** Runs work that no caller awaits, such as a listener's, so that a failure is seen. */
export function inBackground(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    console.error(error);
    ui.notifications.error(asHtml(error instanceof Error ? error.message : String(error)));
  });
}
