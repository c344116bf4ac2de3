import { forecastsOf, type Job } from "../../forecast/fights/progress.ts";

self.addEventListener("message", ({ data }: MessageEvent<Job>) => {
  for (const forecasts of forecastsOf(data, () => performance.now())) self.postMessage(forecasts);
});
