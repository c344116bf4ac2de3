import type { SheetContext, SheetFrame } from "../../contexts/sheets.ts";

type FromFoundry = "editable" | "rootId";

/** Adds to Foundry's context what a sheet's template reads. With no view, only the name and the picture show. */
export function withSheetView<Core extends Pick<SheetFrame, FromFoundry>, View extends object>(
  context: Core,
  frame: Omit<SheetFrame, FromFoundry>,
  view: View | null,
): Core & SheetContext<View> {
  const framed = Object.assign(context, frame);
  return view ? Object.assign(framed, view) : Object.assign(framed, { limited: true as const });
}
