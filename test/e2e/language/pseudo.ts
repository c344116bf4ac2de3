import type { Page } from "@playwright/test";
import english from "../../../lang/en.json" with { type: "json" };

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçđéƒĝĥíĵķłɱñóþɋřšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶŁṀÑÓÞɊŘŠŢÚṼŴẊÝŽ";
const GROWTH = 0.4;

function longer(word: string): string {
  const more = word.toLowerCase().slice(0, Math.round(word.length * GROWTH));
  return [...(word + more)].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("");
}

/** Each word is accented throughout and about 40% longer. Blanks and markup are left alone. */
export function pseudo(text: string): string {
  return text.replace(/(\{\w+\}|<[^>]+>)|[a-z]+/gi, (word, kept) => kept ?? longer(word));
}

/** A `beforeLoad` for a client whose language file has no plain letter. */
export async function inPseudo(page: Page): Promise<void> {
  const body = JSON.stringify(english, (_key, value) => (typeof value === "string" ? pseudo(value) : value));
  await page.route("**/lang/en.json", (route) => route.fulfill({ contentType: "application/json", body }));
}
