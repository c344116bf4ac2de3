import type { Settings } from "./core/settings.ts";

type Prefixed<Values> = { [Key in keyof Values & string as `what-price-glory.${Key}`]: Values[Key] };
type SystemSettings = Prefixed<Settings>;

/** Records are stored as JSON text: an update would merge an object's keys and split those with dots, as UUIDs have. */
interface Flags<Stored> {
  "what-price-glory": Stored;
}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig extends SystemSettings {
    "core.messageMode": string;
    "what-price-glory.almanac": string;
  }
  namespace Hooks {
    interface HookConfig {
      preMoveToken: (token: TokenDocument.Implementation, movement: TokenDocument.MovementOperation) => boolean;
    }
  }
  interface FlagConfig {
    Actor: Flags<{
      memory?: string;
      hpDrained?: number;
      engaging?: string[];
      story?: string;
      epitaph?: string;
      origin?: string;
      fallen?: string;
    }>;
    ActiveEffect: Flags<{ condition?: string }>;
    AmbientLight: Flags<{ fallen?: string }>;
    ChatMessage: Flags<{ request?: string; card?: string }>;
    Combat: Flags<{ progress?: string; fallen?: Record<string, string> }>;
    Combatant: Flags<{ roll?: number | null; lot?: number | null; moraleHeld?: number; side?: string }>;
    RollTable: Flags<{ rows?: string }>;
    Scene: Flags<{ opening?: string; wandering?: string }>;
    Token: Flags<{ engaging?: string[]; glow?: string; isPile?: boolean }>;
    User: Flags<{ sawOpening?: boolean }>;
  }
}
