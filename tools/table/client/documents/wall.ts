import { asArray, type Data } from "../../common/data.ts";
import { CONST } from "../core/config.ts";
import { generation } from "../core/session.ts";
import { Document } from "../store/document.ts";

export class WallDocument extends Document {
  static override readonly documentName = "Wall";
  declare c: [number, number, number, number];
  declare move: number;
  declare light: number;
  declare sight: number;
  declare door: number;
  declare ds: number;

  get $isOpen(): boolean {
    return this.door !== CONST.WALL_DOOR_TYPES.NONE && this.ds === CONST.WALL_DOOR_STATES.OPEN;
  }

  get $levels(): unknown[] {
    return asArray(this._source["levels"]);
  }

  override $read(data: Data): void {
    super.$read(data);
    if (generation() === 14) Object.assign(this, { levels: new Set(this.$levels) });
  }
}
