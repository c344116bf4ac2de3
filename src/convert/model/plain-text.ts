import { Parser } from "htmlparser2";

const PIECE = 4096;
const DEEPEST = 200;
const UNSEEN = new Set(["script", "style", "template", "title"]);
const STARTS_LINE = /^(?:p|div|br|hr|li|tr|h\d|ul|ol|dt|table|section|blockquote|pre)$/;
/** Foundry's links and inline rolls, with or without a label: `@UUID[…]{Orc}` and `[[/r 2d4]]`. */
const LINK = /@[A-Za-z]{1,20}\[([^[\]]{0,300})\](?:\{([^{}]{0,200})\})?/g;
const ROLL = /\[\[(?:\/[a-z]{1,12} )?([^[\]#]{1,100})(?:#[^[\]]{0,100})?\]\](?:\{([^{}]{0,200})\})?/g;

function labelOr(_: string, target: string, label: string | undefined): string {
  return label ?? target.trim();
}

/** Sheets hold plain text, so no markup and no script comes over. A picture or a link leaves its address. */
export function plainText(html: string): string {
  if (!html) return "";
  const parts: string[] = [];
  const hasMarkup = /<\/?(?:p|div|br)\b/i.test(html);
  let [depth, unseen, address] = [0, 0, ""];
  const parser = new Parser({
    onopentag(name, { src = "", href = "" }) {
      depth++;
      if (UNSEEN.has(name)) unseen++;
      else if (STARTS_LINE.test(name)) parts.push(name === "li" ? "\n- " : "\n");
      else if (name === "td" || name === "th") parts.push(" | ");
      else if (name === "img" && /^(?!data:)./.test(src)) parts.push(` [${src}] `);
      else if (name === "a" && /^https?:/.test(href)) address = ` [${href}]`;
    },
    ontext(text) {
      if (!unseen) parts.push(hasMarkup ? text.replaceAll("\n", " ") : text);
    },
    onclosetag(name) {
      depth--;
      if (UNSEEN.has(name)) unseen--;
      else if (STARTS_LINE.test(name)) parts.push("\n");
      else if (name === "a") parts.push(address);
      if (name === "a") address = "";
    },
  });
  for (let from = 0; from < html.length; from += PIECE) {
    // The parser slows with every tag that is left open.
    if (depth > DEEPEST) {
      parser.reset();
      [depth, unseen] = [0, 0];
    }
    parser.write(html.slice(from, from + PIECE));
  }
  parser.end();
  return parts
    .join("")
    .replace(LINK, labelOr)
    .replace(ROLL, labelOr)
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, " ")
    .split("\n")
    .map((line) => line.trim().replace(/^\| /, ""))
    .filter((line) => line && line !== "-")
    .join("\n");
}
