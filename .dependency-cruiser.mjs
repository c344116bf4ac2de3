/** Every folder that this matches must be in `LAYERS`. */
const LAYERED = "^tools/";

/**
 * Lowest first: a folder imports only from those before it. A subfolder is a layer of its own.
 * dependency-cruiser's own check of folders is not enough, since it misses a cycle between a parent and its child.
 */
const LAYERS = [
  "tools/shared",
  "tools/table/common",
  "tools/table/client/core",
  "tools/table/client/data",
  "tools/table/client/html",
  "tools/table/client/apps",
  "tools/table/client/store",
  "tools/table/client/dice",
  "tools/table/client/documents",
  "tools/table/client/sheets",
  "tools/table/client/canvas",
  "tools/table/client/ui",
  "tools/table/client",
  "tools/table/server",
  "tools/browser",
  "tools/install",
  "tools/packs",
  "tools/cli",
  "tools/build",
  "tools/bench",
];

const filesDirectlyIn = (folders) => `^(${folders.join("|")})/[^/]+$`;

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const layerRules = LAYERS.slice(0, -1).map((folder, index) =>
  forbid(
    `${folder}-imports-only-lower-layers`,
    { path: filesDirectlyIn([folder]) },
    { path: filesDirectlyIn(LAYERS.slice(index + 1)) },
  ),
);

export default {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("folder-is-missing-from-layers", { path: LAYERED, pathNot: filesDirectlyIn(LAYERS) }, {}),
    ...layerRules,
    forbid("src-never-imports-tools", { path: "^src" }, { path: "^tools" }),
    forbid("practice-table-holds-no-game-rule", { path: "^tools/table" }, { path: "^src" }),
  ],
  options: { exclude: "node_modules", tsPreCompilationDeps: true },
};
