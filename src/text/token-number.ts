/** "Orc 3" and "Orc (3)" are each an "Orc". */
export function unnumbered(name: string): string {
  return name.replace(/(?<=\S)\s+\(?\d+\)?$/, "");
}
