import { plainText } from "../model/plain-text.ts";

/** The ids of the treasure tables A to V in the publisher's free compendium, whose monsters link to them with no label. */
const TABLES = `4hd3r9dGyNWZJN4N UjfCMHIzgJ6yEf6d jlNmWDPy08DQZdiH wAbYNwTmSep4cf7j g1iymT9OEwLPThDX ImAT0ffGC7YF0Po7
  4TDn1ebuIHyyJicJ wRHjD8Kj7kmZn2ba iYWKYEZbfc6nI6vl WDDnJrtXERJBmmWP lMW29slKGAucsm4I OZIlcpoJSYVKAgx8
  4Dh4sYQ1t5EqAJJ6 PCPesJjAu9ZFC1Ho UNONfVH7TevOlH5o 9OrveMueIFsm1smg IioEYMfd3PxiMCcS 7xIB9sb6R4hkYSoG
  xdhHmGGZeJItn7oM w3tlBvE9JUKcFA6E CWW9LlROISitOCJ9 wxMOZR3vhARVkN3Y`.split(/\s+/);

/** The treasure type that a link to a table stands for. Blank if only the old world knows. */
export function treasureTypeOf(link: string): string {
  const at = TABLES.findIndex((id) => link.includes(id));
  if (at >= 0) return String.fromCharCode("A".charCodeAt(0) + at);
  return link.endsWith("]") ? "" : plainText(link).replace(/^(?:treasure )?type /i, "");
}
