import {
  type Data,
  deepClone,
  expandObject,
  flattenObject,
  getProperty,
  isData,
  isEmpty,
  randomID,
  setProperty,
} from "../../common/data.ts";
import { strict } from "./strict.ts";

interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
}

function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const { inplace = true, insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const held = target[key];
    if (recursive && isData(held) && isData(value))
      mergeObject(held, value, { insertKeys: insertValues, insertValues, overwrite });
    else if (Object.hasOwn(target, key) ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text: unknown): string => String(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign);

function debounce<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 10_000);
}

export const utils = strict("foundry.utils", {
  mergeObject,
  deepClone,
  getProperty,
  setProperty,
  expandObject,
  flattenObject,
  randomID,
  escapeHTML,
  debounce,
  saveDataToFile,
  isEmpty,
});
