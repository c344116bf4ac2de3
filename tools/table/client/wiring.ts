import { viewScene } from "./canvas/board.ts";
import { controlled, placeableOf, targets } from "./canvas/token.ts";
import { actorScenes } from "./documents/actor.ts";
import { createCombat, viewedCombat } from "./documents/combat.ts";
import { Scene, sceneViewer, viewed } from "./documents/scene.ts";
import { encounters, tokenLayer } from "./documents/token.ts";
import { currentUser, User } from "./documents/user.ts";
import { collection } from "./store/collections.ts";
import { database, registrations } from "./store/document.ts";
import { dataModelsOf, documentClass } from "./store/document-config.ts";
import { createDocuments, deleteDocuments, updateDocuments } from "./store/operations.ts";
import { participants } from "./store/participants.ts";
import { sheetClassFor } from "./store/sheet-registry.ts";

/** Gives the lower layers what they need of the higher ones. It runs before any of the system's code. */
export function wireLayers(): void {
  database.fill({ create: createDocuments, update: updateDocuments, delete: deleteDocuments });
  registrations.fill({ documentClass, dataModelsOf, sheetClassFor });
  participants.fill({ all: () => collection(User).contents, current: currentUser });
  actorScenes.fill({ all: () => collection(Scene).contents, viewed: () => viewed.scene });
  encounters.fill({ viewed: viewedCombat, create: createCombat });
  tokenLayer.fill({ placeableOf, controlled, targets });
}

/** Until this has run, `Scene.view` does nothing. */
export function wireCanvas(): void {
  sceneViewer.fill(viewScene);
}
