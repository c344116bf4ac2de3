export async function showSheet(owner: Actor.Implementation | Item.Implementation | null | undefined): Promise<void> {
  if (owner?.sheet instanceof foundry.applications.api.ApplicationV2) await owner.sheet.render({ force: true });
}
