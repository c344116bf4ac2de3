interface Script {
  readonly name: string;
  readonly img: string;
  readonly command: string;
}

/** Puts a script in one of this user's slots. A macro of theirs with the same command is used again. */
export async function putOnHotbar(slot: number, script: Script): Promise<void> {
  const existing = game.macros.find((macro) => macro.command === script.command && macro.isOwner);
  const macro = existing ?? (await Macro.implementation.create({ ...script, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
