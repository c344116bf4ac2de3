/** These run in the page, so each may use nothing from outside itself. */

/** Every text that the world's and the compendia's authors wrote. Choices, such as an item's state, are none. */
export async function authoredTexts(typed: string[]): Promise<string[]> {
  const WRITTEN =
    /^(name|trueName|title|alias|label|description|notes|reminder|alignment|movement|treasure|appearing|source|range|ammunition|damage|epitaph)$/;
  const texts = new Set([...typed, ...game.packs.map(({ metadata }) => metadata.label)]);
  const packs = game.packs.filter(({ documentName }) => ["Actor", "Item", "RollTable"].includes(documentName));
  const shipped = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const documents = [...game.actors, ...game.items, ...game.scenes, ...game.tables, ...game.users, ...shipped];
  JSON.stringify(
    documents.map((document) => document.toObject()),
    (key, value) => {
      if (typeof value === "string" && WRITTEN.test(key)) texts.add(value);
      return key === "effects" && value[0]?.statuses ? undefined : value;
    },
  );
  // The longest first, so that "Short sword" is taken out whole.
  return [...texts].filter((text) => /[a-z]{2}/i.test(text)).sort((a, b) => b.length - a.length);
}

/** What on show is not from the language file or among `authored`, and what does not fit. */
export function faultsOnShow(authored: string[]): string[] {
  // The page and the tracker's rows are Foundry's, though they may bear a class of ours.
  const OURS = ':is([class*="wpg"], [id^="wpg"], .notification):not(body, .combatant)';
  const SLACK = 1.5;
  const ARROW = 14;
  const faults: string[] = [];
  const lower = authored.map((text) => text.toLowerCase());
  const place = (element: Element) =>
    `${element.closest('[class*="wpg-"]')?.className.match(/wpg-[\w-]+/)?.[0] ?? ""} ${element.localName}`;

  function checkWords(element: Element, text: string): void {
    // Dice, and other single letters, are written alike in every language.
    const strays = (left: string) => left.replace(/\d*dF\b/g, " ").match(/[a-z]{2,}/gi);
    let left = text;
    if (!strays(text)) return;
    const lowerText = text.toLowerCase();
    for (const [index, own] of lower.entries()) {
      if (!lowerText.includes(own)) continue;
      const escaped = authored[index].replace(/[^\w\s]/g, (sign) => (sign > "~" ? sign : `\\${sign}`));
      left = left.replace(new RegExp(`(?<![a-z])${escaped}(?![a-z])`, "gi"), " ");
    }
    if (strays(left))
      faults.push(`${place(element)}: "${strays(left).join(" ")}" is hard-coded in "${text.slice(0, 60)}"`);
  }

  const isOurWords = (text: string) => /[á-žƀ-ɱḀ-ỿ]{2}/i.test(text);
  const misfit = (element: Element, text: string, how: string) =>
    faults.push(`${place(element)}: "${text.trim().slice(0, 40)}" ${how}`);

  /** Text must be inside its own box, and inside each box around it as far as one that scrolls to it. */
  function checkFit(node: Text, parent: Element): void {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // Letters may stand a little proud of their line.
    const proud = parseFloat(getComputedStyle(parent).fontSize) / 2;
    let scrolls = false;
    for (let box: Element | null = parent; box?.closest(OURS); box = box.parentElement) {
      const style = getComputedStyle(box);
      const edges = box.getBoundingClientRect();
      if (["inline", "contents"].includes(style.display) || box instanceof SVGElement) continue;
      if (style.textOverflow === "ellipsis" && box.closest("[title]")?.title.includes(node.data.trim())) return;
      // A row's note is cut at a few lines on purpose, and is whole on the item's sheet.
      if (style.webkitLineClamp !== "none") scrolls = true;
      if (text.right > edges.right + SLACK || text.left < edges.left - SLACK)
        return void misfit(box, node.data, "is too wide");
      if (["auto", "scroll"].includes(style.overflowY)) scrolls = true;
      if (!scrolls && text.bottom > edges.bottom + proud) return void misfit(box, node.data, "is too tall");
      if (["absolute", "fixed"].includes(style.position)) return;
    }
  }

  const ruler = document.createElement("canvas").getContext("2d");
  function checkControl(control: HTMLInputElement | HTMLSelectElement): void {
    const isList = control instanceof HTMLSelectElement;
    const text = isList ? (control.selectedOptions[0]?.text ?? "") : control.value ? "" : control.placeholder;
    const style = getComputedStyle(control);
    ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = control.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    if (isOurWords(text) && ruler.measureText(text).width + (isList ? ARROW : 0) > room + SLACK)
      misfit(control, text, "is clipped");
  }

  for (const element of document.querySelectorAll(`${OURS}, :is(${OURS}) *`)) {
    const isOption = element.matches("option, optgroup");
    const isTheTables = element.closest(
      ".header-control, .message-header, .form-footer :is([data-action=yes], [data-action=no])",
    );
    if (isTheTables || !(isOption ? element.closest("select") : element)?.checkVisibility({ visibilityProperty: true }))
      continue;
    // Foundry takes a tooltip that is a key from the language file.
    const { tooltip = "" } = element.dataset;
    if (!game.i18n.has(tooltip)) checkWords(element, tooltip);
    for (const name of ["title", "aria-label", "aria-description", "placeholder", "alt", "label"])
      checkWords(element, element.getAttribute(name) ?? "");
    for (const side of ["::before", "::after"])
      checkWords(element, /^"([^\\]*?)"/.exec(getComputedStyle(element, side).content)?.[1] ?? "");
    if (element.matches("select, input:not([type=checkbox], [type=radio])")) checkControl(element);
    if (element.matches("textarea")) continue;
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim()) continue;
      checkWords(element, node.data.trim());
      if (!isOption && !element.closest(".wpg-unseen") && isOurWords(node.data)) checkFit(node, element);
    }
  }
  return faults;
}
