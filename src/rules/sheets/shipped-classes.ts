/** By compendium id, each shipped class as `system.class` would write it. A compendium's index holds no slugs. */
export const SHIPPED_CLASSES: Readonly<Partial<Record<string, string>>> = {
  "0LCbm6eEoZg3zIJv": "fighter",
  lnzw716vs4NqhwWT: "cleric",
  eEiZJpaQauzWmE4O: "magicUser",
  Ux1ak3NcwC8VR0aL: "thief",
  MkHY8irNcFhfYX4X: "dwarf",
  ks7E1mUtzCs0Ymq3: "elf",
  y5F8WeLjxxoq9BM7: "halfling",
};
