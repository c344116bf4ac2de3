import { defineConfig } from "@playwright/test";
import matrix from "./playwright.config.ts";

// The system differs between the generations in one file, so only a few journeys are taken on both.
export default defineConfig({
  ...matrix,
  projects: (matrix.projects ?? []).map((project) => ({
    ...project,
    grep: project.name === "v13" ? /@both/ : /@journey/,
  })),
});
