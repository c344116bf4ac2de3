import { asArray, type Data } from "../../common/data.ts";
import { generation } from "../core/session.ts";
import { Document } from "../store/document.ts";

export class WallDocument extends Document {
  static override readonly documentName = "Wall";
  declare c: [number, number, number, number];
  declare move: number;
  declare door: number;
  declare ds: number;

  get $levels(): unknown[] {
    return asArray(this._source["levels"]);
  }

  override $read(data: Data): void {
    super.$read(data);
    if (generation() === 14) Object.assign(this, { levels: new Set(this.$levels) });
  }
}
