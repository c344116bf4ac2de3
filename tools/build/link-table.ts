import type { Plugin } from "vite";

const EXPORTS = /export\{([^}]*)\};?(?=\s*(?:\/\/#.*)?\s*$)/;

/**
 * The names under which the first script lends its functions to the later ones take 2 KB, gzipped. A client that fetches
 * no later script has no use for them, so they go in a file of their own, through which the later ones import.
 */
export function linkTable(first: string): Plugin {
  return {
    name: "link-table",
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const core = chunks.find(({ name }) => name === first);
      const [, list] = EXPORTS.exec(core?.code ?? "") ?? [];
      if (!core || !list) throw new Error(`The chunk "${first}" does not end with its exports.`);
      // Of the same length, so that the source maps stay true.
      const fileName = core.fileName.replace(first, "link".padEnd(first.length, "s"));
      const locals = new Set(list.split(",").map((entry) => entry.split(" as ")[0]));
      core.code = core.code.replace(EXPORTS, () => `export{${[...locals].sort().join()}};`);
      this.emitFile({ type: "asset", fileName, source: `export{${list}}from"./${core.fileName}";\n` });
      for (const chunk of chunks.filter((each) => each !== core && !each.isEntry))
        chunk.code = chunk.code.replaceAll(core.fileName, fileName);
    },
  };
}
