import { pinNotice, t } from "./core/i18n.ts";

/** 14.360 migrates table results wrongly, and 14.362 cannot place numbered tokens. */
const FIRST_SOUND_BUILD_OF_14 = 363;

/** A manifest has one minimum for both generations, so it cannot keep these out. */
export function warnOfFaultyBuild(): void {
  const [generation, build = 0] = game.version.split(".").map(Number);
  if (game.user.isGM && generation === 14 && build < FIRST_SOUND_BUILD_OF_14)
    pinNotice(t("Notice.faultyBuild", { version: game.version, sound: `14.${FIRST_SOUND_BUILD_OF_14}` }), "warn");
}
