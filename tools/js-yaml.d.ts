declare module "js-yaml" {
  export const CORE_SCHEMA: object;
  export function load(text: string): unknown;
  export function loadAll(text: string, each: null, options: { schema: object }): unknown[];
  export class YAMLException extends Error {
    readonly reason: string;
    readonly mark?: { readonly line: number; readonly column: number };
  }
}
