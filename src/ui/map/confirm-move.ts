import { warn } from "../../foundry/core/i18n.ts";
import { moveFreely } from "../../foundry/edits/free-move.ts";
import { act } from "../../foundry/sending/act.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import type { Waypoint } from "../../referee/request.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import { ask, button } from "../dialogs/dialogs.ts";
import { blockText } from "../format/block.ts";

/** Asks about a move that was held back, and makes it as the user says. */
export async function confirmMove(
  token: TokenDocument.Implementation,
  waypoints: Waypoint[],
  text: string,
  disengage: IntentOf<"move"> | null,
): Promise<void> {
  const buttons = [
    ...(disengage ? [button("disengage", "Ask.disengage")] : []),
    ...(game.user.isGM ? [button("move", "Ask.justMove")] : []),
  ];
  const answer = await ask({ title: disengage ? "Title.move" : "Ask.blocked", text, buttons, aside: true });
  if (answer?.button === "move") await moveFreely(token, waypoints);
  else if (answer && disengage) {
    const { block, message } = await act(disengage, waypoints);
    if (block && !message) warn(blockText(block, readSnapshot([token.uuid])));
  }
}
