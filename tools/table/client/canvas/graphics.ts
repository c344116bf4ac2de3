import { strictInstances } from "../core/strict.ts";
import { svg } from "../html/dom.ts";

const css = (color: number | string): string =>
  typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : color;

/** The few calls of PIXI's Graphics that the system makes, drawn as SVG. */
export class Graphics {
  readonly $element = svg("g");
  destroyed = false;
  eventMode = "auto";
  #line: Record<string, string | number> = {};
  #fill: Record<string, string | number> = {};
  #pen = { x1: 0, y1: 0 };

  #alive(): this {
    if (this.destroyed) throw new Error("This Graphics has been destroyed.");
    return this;
  }

  #add(tag: string, shape: Record<string, string | number>): this {
    this.#alive().$element.append(svg(tag, { fill: "none", ...this.#fill, ...this.#line, ...shape }));
    return this;
  }

  clear(): this {
    this.#alive().$element.replaceChildren();
    this.#line = {};
    return this.endFill();
  }
  lineStyle(width = 0, color: number | string = 0, alpha = 1): this {
    this.#line = { stroke: css(color), "stroke-width": width, "stroke-opacity": alpha };
    return this;
  }
  beginFill(color: number | string = 0, alpha = 1): this {
    this.#fill = { fill: css(color), "fill-opacity": alpha };
    return this;
  }
  endFill(): this {
    this.#fill = {};
    return this;
  }
  drawPolygon(points: number[]): this {
    return this.#add("polygon", { points: points.join(" ") });
  }
  drawCircle(cx: number, cy: number, r: number): this {
    return this.#add("circle", { cx, cy, r });
  }
  moveTo(x1: number, y1: number): this {
    this.#pen = { x1, y1 };
    return this;
  }
  lineTo(x2: number, y2: number): this {
    return this.#add("line", { ...this.#pen, x2, y2 }).moveTo(x2, y2);
  }
  destroy(): void {
    this.#alive().$element.remove();
    this.destroyed = true;
  }
}
strictInstances(Graphics);
