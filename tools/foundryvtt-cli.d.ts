declare module "@foundryvtt/foundryvtt-cli" {
  interface PackOptions {
    yaml?: boolean;
    recursive?: boolean;
    /** Giving `false` leaves the entry out. */
    transformEntry?: (entry: Record<string, unknown>) => Promise<false | undefined>;
  }

  export function compilePack(source: string, destination: string, options?: PackOptions): Promise<void>;
  export function extractPack(source: string, destination: string, options?: PackOptions): Promise<void>;
}
