import type { Data } from "../../common/data.ts";
import { strictInstances, unsupported } from "../core/strict.ts";

export interface RenderOptions extends Data {
  force?: boolean;
  parts?: string[];
  isFirstRender?: boolean;
}

/** The steps of a window's life, in their order, for subclasses to fill in. */
export class Lifecycle {
  $mayRender(): boolean {
    return true;
  }

  _configureRenderOptions(options: RenderOptions): void;
  _configureRenderOptions(): void {
    // For subclasses.
  }

  _renderHTML(context: Data, options: RenderOptions): unknown;
  _renderHTML(): unknown {
    return unsupported(`way to render ${this.constructor.name}`);
  }

  _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void;
  _replaceHTML(result: unknown, content: HTMLElement): void {
    if (result instanceof Node) content.replaceChildren(result);
  }

  _onFirstRender(context: Data, options: RenderOptions): Promise<void>;
  _onFirstRender(): Promise<void> {
    return Promise.resolve();
  }

  _onRender(context: Data, options: RenderOptions): Promise<void>;
  _onRender(): Promise<void> {
    return Promise.resolve();
  }

  _preClose(options: Data): Promise<void>;
  _preClose(): Promise<void> {
    return Promise.resolve();
  }

  _onClose(options: Data): void;
  _onClose(): void {
    // For subclasses.
  }
}
strictInstances(Lifecycle);
