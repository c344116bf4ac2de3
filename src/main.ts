import "../styles/index.css";
import { registerDocuments } from "./foundry/register.ts";
import { registerInput } from "./ui/input/register.ts";
import { registerPlay } from "./ui/play.ts";
import { registerSheets } from "./ui/sheets/register.ts";
import { registerWindows } from "./ui/menus/register.ts";

Hooks.once("init", () => {
  registerDocuments();
  registerInput();
  registerSheets();
  registerWindows();
  registerPlay();
});
