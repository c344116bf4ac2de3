import type { Data } from "../../common/data.ts";
import { unsupported } from "../core/strict.ts";
import type { DataModels } from "../data/model.ts";
import type { Document } from "./document.ts";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels?: DataModels;
  trackableAttributes?: Data;
}

/** Also reachable as `CONFIG.<type>`. */
export const documentConfigs = new Map<string, DocumentConfig>();

export function documentClass(type: string): typeof Document {
  return documentConfigs.get(type)?.documentClass ?? unsupported(`document type "${type}"`);
}

export const dataModelsOf = (type: string): DataModels | undefined => documentConfigs.get(type)?.dataModels;
