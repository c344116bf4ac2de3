/** Reads what a GM has written in a table of wandering monsters: "1d6 Goblins", "Orc (2d4)", a link, or no monster at all. */
import { readFormula } from "../../engine/formula.ts";

/** Something that may be a monster, and how many. */
export interface Mention {
  /** The UUID that it links to, if it is a link. */
  readonly link: string | null;
  /** What it may be called, the fullest first. */
  readonly names: readonly string[];
  /** A formula; blank if none is given. */
  readonly number: string;
}

export interface Wording {
  readonly text: string;
  readonly mentions: readonly Mention[];
}

/** More of a result than this is not read or shown. */
const LONGEST = 400;
const NUMBER_WORDS = [
  "one",
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
  "ten",
  "eleven",
  "twelve",
];

const LINK = /@(UUID|Actor|Compendium|RollTable)\[([^\]]{1,200})\](?:\{([^}]{0,200})\})?/g;
const INLINE_ROLL = /\[\[(?:\/\w+ )?([^\]#]{1,60})(?:#[^\]]{0,60})?\]\](?:\{[^}]{0,60}\})?/g;
/** Stands for a link while the words round it are read. */
const MARK = /\uE000(\d+)\uE001/;
const NUMBER = String.raw`(?:\d* ?d ?\d+(?: ?[-+] ?\d+)?(?: ?[x×*] ?\d+)?|\d+(?:(?: ?- ?| to )\d+)?)`;
const COUNT = String.raw`\(?(${NUMBER}|an?|${NUMBER_WORDS.join("|")})\)?(?: ?[x×])?`;
const LEADS = new RegExp(String.raw`^${COUNT} (?=\D)`, "i");
/** A count may have one word between it and a link, as in "1d6 hungry wolves". One in brackets is the last link's. */
const BEFORE_A_LINK = new RegExp(String.raw`(?:^|[ :])(?!\()${COUNT}(?: (?!of )\p{L}+)? ?$`, "iu");
const AFTER = new RegExp(String.raw`^[\s:,-]*(?:\((${NUMBER})\)|(?:[x×] ?)?(${NUMBER})(?=\s*(?:$|[.,;(])))`, "i");
const JOINS =
  /\s*;\s*|,? (?:and|with|plus|led by|riding|&) |(?<=\p{L}) \+ |(?<=\p{L})[,:] (?=\d*d\d.* \p{L}|\d+ \p{L})/iu;
/** What may follow a monster's name without making it some other thing, such as a goblin skull. */
const GOES_ON = /^(?:\p{L}{2,}(?:ing|ed)|in|on|at|from|who|that|out|is|are)$/iu;

function uuidOf(kind: string, target: string): string {
  return kind === "UUID" ? target : `${kind}.${target}`;
}

function formulaFrom(written = ""): string {
  const word = /^an?$/i.test(written) ? 0 : NUMBER_WORDS.indexOf(written.toLowerCase());
  const formula = word < 0 ? written.replace(/ ?[x×] ?/i, " * ") : String(word + 1);
  return readFormula(formula).ok ? formula : "";
}

function numberAfter(rest: string): string {
  const [, bracketed, bare] = AFTER.exec(rest) ?? [];
  return formulaFrom(bracketed ?? bare);
}

/** "Beetle, fire" may be a fire beetle, and "goblins looking for food" goblins. */
function namesIn(phrase: string, isCounted: boolean): string[] {
  const [head = "", kind] = phrase.split(/\s*[,.:!]\s*|\s+-\s+/);
  const words = head.split(" ");
  const shorter = words.flatMap((word, place) => {
    const endsAName = place > 0 && (GOES_ON.test(word) || (isCounted && /\p{L}s$/u.test(words[place - 1] ?? "")));
    return endsAName ? words.slice(0, place).join(" ") : [];
  });
  return [phrase, ...(kind ? [`${kind} ${head}`] : []), head, ...shorter.reverse()].filter(Boolean);
}

function named(clause: string): Mention {
  const leads = LEADS.exec(clause);
  const rest = clause.slice(leads?.[0].length ?? 0);
  const end = rest.search(/\s*\(|[\s:,-]+(?:[x×] ?)?d?\d/i);
  const phrase = (end < 0 ? rest : rest.slice(0, end)).replace(/[\s.!]+$/, "");
  const number = leads ? formulaFrom(leads[1]) : numberAfter(rest.slice(phrase.length));
  return { link: null, names: namesIn(phrase, number !== ""), number };
}

interface Link {
  readonly uuid: string;
  readonly label: string;
}

/** A name that does not begin the result needs a number, or "a door daubed with goblins" would bring some. */
function mentionsIn(clause: string, links: readonly Link[], isFirst: boolean): Mention[] {
  const pieces = clause.split(MARK);
  if (pieces.length === 1) return [named(clause)].filter(({ number }) => isFirst || number);
  return pieces.flatMap((piece, place) => {
    const link = place % 2 ? links[Number(piece)] : undefined;
    if (!link) return [];
    const { names, number: inLabel } = named(link.label);
    const after = (pieces[place + 1] ?? "") + (pieces[place + 2] ? "_" : "");
    const before = formulaFrom(BEFORE_A_LINK.exec(pieces[place - 1] ?? "")?.[1]);
    return { link: link.uuid, names, number: before || numberAfter(after) || inLabel };
  });
}

/** Takes a result's words, with Foundry's links and inline rolls but no HTML. */
export function readWording(written: string): Wording {
  const links: Link[] = [];
  const marked = written
    .replace(/[\u200b-\u200d\u00ad\ufeff\uE000\uE001]/g, "")
    .replace(/\s+/g, " ")
    .replace(LINK, (_link, kind: string, target: string, label: string | undefined) => {
      links.push({ uuid: uuidOf(kind, target), label: label ?? "" });
      return `\uE000${links.length - 1}\uE001`;
    })
    .replace(INLINE_ROLL, (_roll, formula: string) => formula.trim())
    .trim()
    .slice(0, LONGEST);
  const clauses = marked
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .split(JOINS);
  return {
    text: marked.replace(new RegExp(MARK, "g"), (_mark, place: string) => links[Number(place)]?.label ?? "").trim(),
    mentions: clauses.flatMap((clause, place) => mentionsIn(clause.trim(), links, !place)),
  };
}

/** Of "2d4 (6d10)", the number in a dungeon, or else that in the wilds. One, if it says neither. */
export function numberAppearing(appearing: string): string {
  const numbers = appearing.match(new RegExp(NUMBER, "gi")) ?? [];
  return formulaFrom(numbers.find((number) => number !== "0")) || "1";
}
