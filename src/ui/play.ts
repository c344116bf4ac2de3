import { registerApi } from "./api/api.ts";
import { registerCards } from "./cards/register.ts";
import { registerHotbar } from "./hotbar/register.ts";
import { registerEngagementLines } from "./map/engagement-lines.ts";
import { registerMovement } from "./map/movement.ts";
import { registerNameplates } from "./map/nameplates.ts";
import { registerModules } from "./modules/register.ts";
import { registerTracker } from "./tracker/register.ts";
import { registerWaiting } from "./waiting/register.ts";
import { registerOpening } from "./windows/opening.ts";

/** Everything that a fight is seen and played through, outside the sheets. */
export function registerPlay(): void {
  registerCards();
  registerWaiting();
  registerTracker();
  registerMovement();
  registerEngagementLines();
  registerNameplates();
  registerHotbar();
  registerOpening();
  registerApi();
  registerModules();
}
