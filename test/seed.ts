import fc from "fast-check";

// A commit must pass or fail the same way on every run.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
