import { asData } from "../common/data.ts";
import { isSeat, type Manifest } from "../common/protocol.ts";
import { Hooks } from "./core/hooks.ts";
import { setTranslations } from "./core/i18n.ts";
import { beginSession, session } from "./core/session.ts";
import { buildWorld, receive, setPresence } from "./documents/world.ts";
import { installGlobals } from "./globals.ts";
import { attempt, h, on, part } from "./html/dom.ts";
import { setTheme, startTheme } from "./html/theme.ts";
import { registerCoreSheets } from "./sheets/core-sheets.ts";
import { PackWindow } from "./sheets/pack-window.ts";
import { connect, listen } from "./store/connection.ts";
import { buildScreen } from "./ui/screen.ts";
import { wireCanvas, wireLayers } from "./wiring.ts";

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
  beginSession(await connect(() => (part("connection-lost").hidden = false)));
  const { manifest } = session();
  wireLayers();
  const game = installGlobals();
  registerCoreSheets();
  const [language] = await Promise.all([loadLanguage(manifest), loadStyles(manifest), loadModules(manifest)]);

  Hooks.callAll("init");
  setTranslations(asData(language));
  Hooks.callAll("i18nInit");
  buildWorld(PackWindow);
  Hooks.callAll("setup");
  wireCanvas();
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
