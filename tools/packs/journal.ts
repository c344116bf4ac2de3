import { basename } from "node:path";
import { Marked } from "marked";
import { SYSTEM_ID } from "../../src/foundry/core/system.ts";
import { type Document, documentAt, idAt, inOrder } from "./document.ts";
import { at, type Sources } from "./sources.ts";

const HTML_FORMAT = 1;
export const RULEBOOK_ID = "rulebook/rules";

/** A file's number only orders it, so pages can be moved without changing their ids. */
function slugOf(file: string): string {
  return basename(file, ".md").replace(/^\d+-/, "");
}

export function rulebookLink(slug: string, label: string): string {
  const page = `JournalEntry.${idAt(RULEBOOK_ID)}.JournalEntryPage.${idAt(`${RULEBOOK_ID}/${slug}`)}`;
  return `@UUID[Compendium.${SYSTEM_ID}.rulebook.${page}]{${label}}`;
}

/** By what a page may write as a link's target, the UUID of a document. */
type Links = ReadonlyMap<string, string>;

/** Any other link is to a Markdown file of the rulebook, and becomes one to that page. */
function htmlOf(sources: Sources, markdown: string, links?: Links): string {
  const link = ({ href, text }: { href: string; text: string }): string => {
    const uuid = links?.get(href);
    if (uuid) return `@UUID[${uuid}]{${text}}`;
    if (!sources.list("rulebook").includes(basename(href))) throw new Error(`${href} is not a page of the rulebook`);
    return rulebookLink(slugOf(href), text);
  };
  return new Marked({ renderer: { link } }).parse(markdown, { async: false });
}

function pageAt(journal: string, sources: Sources, file: string, links?: Links): Document {
  const [, name, body = ""] = /^# (.+)\r?\n([^]*)$/.exec(sources.text(file)) ?? [];
  if (!name) throw new Error("a page must begin with its title, after a #");
  return documentAt(`${journal}/${slugOf(file)}`, {
    name,
    type: "text",
    title: { show: true, level: 1 },
    text: { format: HTML_FORMAT, content: htmlOf(sources, body, links) },
  });
}

/** A journal with a page for each Markdown file of a folder. */
export function journalAt(address: string, name: string, sources: Sources, folder: string, links?: Links): Document {
  const files = sources.list(folder).filter((file) => file.endsWith(".md"));
  const pages = files.map((file) =>
    at(`${folder}/${file}`, () => pageAt(address, sources, `${folder}/${file}`, links)),
  );
  return documentAt(address, { name, pages: inOrder(pages) });
}
