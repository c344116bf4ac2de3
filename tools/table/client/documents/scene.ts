import { asData, type Data } from "../../common/data.ts";
import type { Collection } from "../core/collection.ts";
import { CONST } from "../core/config.ts";
import { generation, session } from "../core/session.ts";
import { Slot } from "../core/slot.ts";
import { strict } from "../core/strict.ts";
import { collection } from "../store/collections.ts";
import { Document } from "../store/document.ts";
import type { Participant } from "../store/participants.ts";
import type { AmbientLightDocument } from "./light.ts";
import type { TokenDocument } from "./token.ts";
import type { WallDocument } from "./wall.ts";

interface Dimensions {
  width: number;
  height: number;
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
  size: number;
  distance: number;
}

/** The scene that this client has on its canvas. */
export const viewed: { scene: Scene | undefined } = { scene: undefined };

/** Empty until the screen is built. */
export const sceneViewer = new Slot<(scene: Scene) => void>("a canvas");

export class Scene extends Document {
  static override readonly documentName = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare tokenVision: boolean;
  declare environment: {
    darknessLevel: number;
    globalLight: { enabled: boolean; darkness: { min: number; max: number } };
  };
  declare grid: { size: number; distance: number; isGridless: boolean };
  declare tokens: Collection<TokenDocument>;
  declare lights: Collection<AmbientLightDocument>;
  declare walls: Collection<WallDocument>;

  override $read(data: Data): void {
    super.$read(data);
    const { type, size, distance, units } = asData(this._source["grid"]);
    const [isGridless, isSquare] = [type === CONST.GRID_TYPES.GRIDLESS, type === CONST.GRID_TYPES.SQUARE];
    const diagonals = isGridless
      ? undefined
      : (session().manifest.grid?.["diagonals"] ?? CONST.GRID_DIAGONALS.EQUIDISTANT);
    const shape = { isGridless, isSquare, isHexagonal: !isGridless && !isSquare };
    this.grid = strict("Scene.grid", {
      type,
      size: Number(size),
      distance: Number(distance),
      units,
      diagonals,
      ...shape,
    });
    if (generation() === 14)
      for (const key of ["background", "backgroundColor", "levels"]) Reflect.deleteProperty(this, key);
  }

  /** A world's first scene becomes its active one. */
  override _preCreate(data: Data, options: Data, user: Participant): Promise<unknown> {
    this.updateSource({ active: data["active"] !== false && !collection(Scene).some(({ active }) => active) });
    return super._preCreate(data, options, user);
  }

  get dimensions(): Dimensions {
    const { size, distance } = this.grid;
    const margin = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [sceneX, sceneY] = [margin(this.width), margin(this.height)];
    const inner = { sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height };
    return strict("Scene.dimensions", {
      width: this.width + 2 * sceneX,
      height: this.height + 2 * sceneY,
      ...inner,
      size,
      distance,
    });
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(collection(Scene).map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  view(): Promise<this> {
    if (sceneViewer.isFilled) sceneViewer.value(this);
    return Promise.resolve(this);
  }
}
