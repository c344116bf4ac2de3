import { Roll } from "../dice/roll.ts";
import { h, icon, parseHTML } from "../html/dom.ts";

const ENRICHED = /@UUID\[([^\]]+)\](?:\{([^}]+)\})?|\[\[(\/[a-z]+ )?(.+?\]*)\]\](?:\{([^}]+)\})?/gi;

function inlineRoll(command: string | undefined, text: string, label: string | undefined): Node | undefined {
  const [formula = "", flavor = ""] = text.split("#").map((piece) => piece.trim());
  if (!Roll.validate(formula)) return undefined;
  if (!command)
    return h(
      "span",
      { class: "inline-roll inline-result", title: formula },
      String(new Roll(formula).$evaluate().total),
    );
  const data = { "data-command": command.trim(), "data-formula": formula, "data-flavor": flavor };
  return h("a", { class: "inline-roll roll", href: "#", ...data }, icon("fa-solid fa-dice-d20"), label ?? formula);
}

function replacement([whole, uuid, name, command, text = "", label]: RegExpExecArray): Node | string {
  if (uuid) return h("a", { class: "content-link", href: "#", "data-uuid": uuid }, name ?? uuid);
  return inlineRoll(command, text, label) ?? whole;
}

/** Cleans markup, and turns `@UUID[…]` and `[[…]]` in its text into links and rolls. */
export function enrich(html: string): DocumentFragment {
  const fragment = parseHTML(html);
  const walker = document.createTreeWalker(fragment, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(ENRICHED)].reverse()) {
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(replacement(match));
    }
  }
  return fragment;
}
