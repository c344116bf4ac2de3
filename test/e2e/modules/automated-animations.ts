/** Written from Automated Animations 7.0.6. What it would show to everyone goes into `played`, as sentences. */
export function automatedAnimations() {
  const TEMPLATES = ["Fireball"];
  globalThis.played = [];

  async function playAnimation(token, item, options = {}) {
    if (!item) return;
    const data = { token, item, targets: [...game.user.targets], ...options };
    const animation = { menu: TEMPLATES.includes(item.name) ? "templatefx" : "melee" };
    Hooks.callAll("AutomatedAnimations-WorkflowStart", data, animation);
    if (data.stopWorkflow) return;
    const hit = (data.hitTargets ?? []).map(({ id }) => id);
    const blows = data.targets.map(
      ({ id, document }) => `${!data.playOnMiss || hit.includes(id) ? "hits" : "misses"} ${document.name}`,
    );
    globalThis.played.push(`${token.document.name}'s ${item.name} ${blows.join(", ")}`);
  }
  globalThis.AutomatedAnimations = { playAnimation };

  // In a system that it does not know, it plays by itself for a message that names an item.
  Hooks.on("createChatMessage", (message) => {
    const { itemId, itemUuid } = message.flags[game.system.id] ?? {};
    const isNamed = itemId ?? itemUuid ?? message.rolls[0]?.options.itemId ?? /data-item-(uu)?id/.test(message.content);
    if (message.author === game.user && isNamed) globalThis.played.push("by itself");
  });
}
