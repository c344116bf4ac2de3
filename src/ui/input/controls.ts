/** The control of ours that an event fell on, if it is of this kind. By shape, since a detached window has other classes. */
export function ourControl({ target }: Event, kind: string): HTMLElement | null {
  return target && "closest" in target ? (target as Element).closest(`.wpg :is(${kind})`) : null;
}
