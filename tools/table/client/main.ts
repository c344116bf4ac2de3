import { asData } from "../common/data.ts";
import { isSeat, type Manifest } from "../common/protocol.ts";
import { installGlobals } from "./api/globals.ts";
import { Hooks } from "./api/hooks.ts";
import { setTranslations } from "./api/i18n.ts";
import { registerCoreSheets } from "./apps/core-sheets.ts";
import { connect, listen } from "./connection.ts";
import { buildWorld, receive, setPresence } from "./documents/world.ts";
import { table } from "./state.ts";
import { setTheme, startTheme } from "./theme.ts";
import { attempt, h, on, part } from "./ui/dom.ts";
import { buildScreen } from "./ui/screen.ts";

const systemFile = ({ id }: Manifest, path: string): string => `/systems/${id}/${path}`;

function loadStyles(manifest: Manifest): Promise<unknown> {
  const imports = (manifest.styles ?? []).map(
    (style) => `@import url("${systemFile(manifest, typeof style === "string" ? style : style.src)}") layer(system);`,
  );
  const element = document.head.appendChild(h("style", {}, imports.join("\n")));
  return new Promise((resolve) => {
    on(element, "load", resolve);
    on(element, "error", resolve);
  });
}

async function loadLanguage(manifest: Manifest): Promise<unknown> {
  const english = manifest.languages?.find(({ lang }) => lang === "en");
  return english && (await fetch(systemFile(manifest, english.path))).json();
}

async function loadModules(manifest: Manifest): Promise<void> {
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ systemFile(manifest, path));
}

async function start(): Promise<void> {
  table.welcome = await connect(() => (part("connection-lost").hidden = false));
  const { manifest, online } = table.welcome;
  table.online = new Set(online);
  const game = installGlobals();
  registerCoreSheets();
  const [language] = await Promise.all([loadLanguage(manifest), loadStyles(manifest), loadModules(manifest)]);

  Hooks.callAll("init");
  setTranslations(asData(language));
  Hooks.callAll("i18nInit");
  buildWorld();
  Hooks.callAll("setup");
  await buildScreen();
  listen({ written: receive, presence: setPresence });
  game.ready = true;
  Hooks.callAll("ready");
  document.body.dataset["ready"] = "true";
}

startTheme();
on(part("theme-toggle"), "click", () => {
  setTheme(document.body.classList.contains("theme-light") ? "dark" : "light");
});
on(part("reload"), "click", () => {
  location.reload();
});
if (isSeat(new URLSearchParams(location.search).get("user") ?? "")) attempt(start);
else location.replace("/");
