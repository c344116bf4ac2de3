import "../styles/index.css";
import { registerDocuments } from "./foundry/register.ts";
import { registerPlay } from "./ui/play.ts";
import { registerSheets } from "./ui/sheets/register.ts";

Hooks.once("init", () => {
  registerDocuments();
  registerSheets();

  // windows

  // forecast

  registerPlay();
});
