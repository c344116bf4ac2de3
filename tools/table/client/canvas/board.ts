import { asText, getProperty } from "../../common/data.ts";
import { CONST } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { strict, unsupported } from "../core/strict.ts";
import { Actor } from "../documents/actor.ts";
import { Scene, viewed } from "../documents/scene.ts";
import { TokenDocument } from "../documents/token.ts";
import { WallDocument } from "../documents/wall.ts";
import { part, svg } from "../html/dom.ts";
import type { Change } from "../store/changes.ts";
import { collection } from "../store/collections.ts";
import type { Document } from "../store/document.ts";
import { drawDarkness } from "./darkness.ts";
import { drawDoors } from "./doors.ts";
import type { Graphics } from "./graphics.ts";
import { drawLevelPicker, isInView, viewedLevel } from "./levels.ts";
import { isBlind, relight } from "./sight.ts";
import { controlled, drawnTokens, placeableOf, placeables, Token } from "./token.ts";
import { fitView } from "./view.ts";

type StageListener = (event: object) => void;

const drawings = new Set<Graphics>();
const stageListeners: Record<string, Set<StageListener>> = { pointermove: new Set(), pointerdown: new Set() };
export const listenersOf = (name: string): Set<StageListener> =>
  stageListeners[name] ?? unsupported(`stage event "${name}"`);

export const canvas = strict("canvas", {
  get ready(): boolean {
    return viewed.scene !== undefined;
  },
  get scene(): Scene | null {
    return viewed.scene ?? null;
  },
  get level(): object | null {
    return viewedLevel();
  },
  tokens: strict("canvas.tokens", {
    get controlled(): Token[] {
      return controlled();
    },
    get placeables(): Token[] {
      return placeables();
    },
    get: (id: string): Token | undefined => drawnTokens.get(id),
  }),
  stage: strict("canvas.stage", {
    on(name: string, listener: StageListener): void {
      listenersOf(name).add(listener);
    },
    off(name: string, listener: StageListener): void {
      listenersOf(name).delete(listener);
    },
  }),
  controls: strict("canvas.controls", {
    debug: strict("canvas.controls.debug", {
      addChild(graphics: Graphics): Graphics {
        drawings.add(graphics);
        part("drawings").append(graphics.$element);
        return graphics;
      },
    }),
  }),
});

function drawGround(scene: Scene): void {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const image = asText(getProperty(scene._source, "background.src"));
  const { style } = part("ground");
  Object.assign(style, {
    left: `${sceneX}px`,
    top: `${sceneY}px`,
    width: `${sceneWidth}px`,
    height: `${sceneHeight}px`,
  });
  style.backgroundColor = asText(scene._source["backgroundColor"]);
  style.backgroundImage = image && `url(${JSON.stringify(image)})`;
  part("stage").style.setProperty("--square", `${size}px`);
  part("ground").classList.toggle("gridless", scene.grid.isGridless);
  const walls = scene.walls.filter((wall) => isInView(wall.$levels));
  const lines = walls.map(({ c: [x1, y1, x2, y2], door, $isOpen }) => {
    const kind = $isOpen ? "door open" : door === CONST.WALL_DOOR_TYPES.DOOR ? "door" : "wall";
    return svg("line", { x1, y1, x2, y2, class: kind });
  });
  part("walls").replaceChildren(...lines);
  drawDoors(scene);
}

function drawToken(document: TokenDocument): void {
  if (!isInView([document._source["level"]])) {
    placeableOf(document)?.$remove();
    return;
  }
  const drawn = placeableOf(document);
  const token = drawn ?? new Token(document);
  if (!drawn) part("tokens").append(token.$element);
  drawnTokens.set(token.id, token);
  if (!token.isVisible) token.setTarget(false, { releaseOthers: false });
  token.$draw();
}

/** All that the dark was last painted from. */
let painted = "null";

function drawSight(): void {
  const lighting = relight();
  const picture = JSON.stringify(lighting, (key, value: unknown) =>
    key === "walls" && Array.isArray(value) ? value.map(({ c }: WallDocument) => c) : value,
  );
  if (part("no-sight").hidden === !isBlind() && picture === painted) return;
  part("no-sight").hidden = !isBlind();
  painted = picture;
  drawDarkness(viewed.scene, lighting);
  drawDoors(viewed.scene);
  for (const token of placeables()) if (token.$element.hidden === token.isVisible) drawToken(token.document);
}

export function viewScene(scene: Scene | undefined): void {
  for (const token of placeables()) token.$remove();
  for (const graphics of drawings) if (!graphics.destroyed) graphics.destroy();
  drawings.clear();
  viewed.scene = scene;
  part("stage").hidden = !scene;
  part("scene-name").textContent = scene?.name ?? "No scene";
  drawLevelPicker(scene, viewScene);
  painted = "";
  drawSight();
  if (!scene) return;
  drawGround(scene);
  fitView(scene);
  scene.tokens.contents.forEach(drawToken);
  Hooks.callAll("canvasReady", canvas);
}

const actorOf = (document: Document | null): Actor | null =>
  document === null || document instanceof Actor ? document : actorOf(document.parent);

function sceneChanged(scene: Scene, { action, changes }: Change): void {
  const isViewed = scene === viewed.scene;
  if (action === "delete") {
    if (isViewed) viewScene(collection(Scene).find(({ active }) => active));
  } else if (changes["active"] === true && !isViewed) viewScene(scene);
  else if (
    isViewed &&
    ["name", "grid", "width", "height", "padding", "background", "levels"].some((key) => key in changes)
  )
    viewScene(scene);
}

export function refreshBoard(change: Change): void {
  const { action, document } = change;
  const scene = viewed.scene;
  if (document.pack !== null) return;
  if (document instanceof TokenDocument) relight();
  if (document instanceof Scene) sceneChanged(document, change);
  else if (!scene) return;
  else if (document instanceof WallDocument) drawGround(scene);
  else if (!(document instanceof TokenDocument))
    actorOf(document)
      ?.getDependentTokens({ scenes: scene })
      .filter((token) => token instanceof TokenDocument)
      .forEach(drawToken);
  else if (action === "delete") placeableOf(document)?.$remove();
  else if (document.parent === scene) drawToken(document);
  drawSight();
}
