import "../styles/index.css";
import { registerDocuments } from "./foundry/register.ts";
import { registerForecast } from "./ui/forecast/register.ts";
import { registerPlay } from "./ui/play.ts";
import { registerSelfCheck } from "./ui/self-check/register.ts";
import { registerSheets } from "./ui/sheets/register.ts";
import { registerWindows } from "./ui/windows/register.ts";

Hooks.once("init", () => {
  registerDocuments();
  registerSheets();

  registerWindows();

  registerForecast();

  registerPlay();
  registerSelfCheck();
});
