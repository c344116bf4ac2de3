import Papa from "papaparse";

/** Pasted text as rows of cells. A tab settles what parts them, since a cell may be "2,000". */
export function cellsOf(pasted: string, onlyTabs = false): string[][] {
  const text = pasted.replace(/\r\n?/g, "\n");
  const delimiter = onlyTabs || text.includes("\t") ? "\t" : "";
  const delimitersToGuess = [";", "|", ","];
  const guessed = Papa.parse(text, { delimiter, delimitersToGuess, skipEmptyLines: "greedy", preview: 10 }).meta
    .delimiter;
  return Papa.parse<string[]>(text, { delimiter: guessed }).data;
}
