import { oneOf } from "../../text/singular.ts";

/** A name for each of a group's tokens, numbered on from those in use, to which they are added. */
export function tokenNames(name: string, count: number, inUse: Set<string>): string[] {
  if (count === 1 && !inUse.has(name)) {
    inUse.add(name);
    return [name];
  }
  const one = oneOf(name);
  let number = 0;
  return Array.from({ length: count }, () => {
    do number++;
    while (inUse.has(`${one} ${number}`));
    inUse.add(`${one} ${number}`);
    return `${one} ${number}`;
  });
}
