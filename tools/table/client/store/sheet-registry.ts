import { strict } from "../core/strict.ts";
import type { SheetClass } from "./document.ts";

const registered: { documentName: string; types: string[] | undefined; Sheet: SheetClass }[] = [];

export function sheetClassFor(documentName: string, type: string): SheetClass | undefined {
  return registered.findLast((entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true))
    ?.Sheet;
}

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    Sheet: SheetClass,
    { types }: { types?: string[] } = {},
  ): void {
    registered.push({ documentName, types, Sheet });
  },
});
