/** A drawing over the map that takes no clicks. It is made again when Foundry has cleared the canvas for a new scene. */
export class MapDrawing {
  #graphics: PIXI.Graphics | null = null;

  /** A blank sheet to draw on; null if there is no map in view. */
  fresh(): PIXI.Graphics | null {
    if (!canvas.ready) return null;
    if (!this.#graphics || this.#graphics.destroyed) {
      this.#graphics = new PIXI.Graphics();
      this.#graphics.eventMode = "none";
    }
    canvas.controls?.debug.addChild(this.#graphics);
    return this.#graphics.clear();
  }

  remove(): void {
    if (this.#graphics && !this.#graphics.destroyed) this.#graphics.destroy();
    this.#graphics = null;
  }
}
