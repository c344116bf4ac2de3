import { asArray } from "../../common/data.ts";
import { Document } from "../store/document.ts";

/** Radii are in the scene's units. */
export interface LightData {
  bright: number;
  dim: number;
  color: string | null;
}

export class AmbientLightDocument extends Document {
  static override readonly documentName = "AmbientLight";
  declare x: number;
  declare y: number;
  declare hidden: boolean;
  declare config: LightData;

  get $levels(): unknown[] {
    return asArray(this._source["levels"]);
  }
}
