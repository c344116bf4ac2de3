export function isClass(item: Item.Implementation): boolean {
  return String(item.type) === "class";
}
