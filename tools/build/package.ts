import { exitCodeOf } from "../cli/command.ts";
import { runPackage } from "./package-command.ts";

process.exitCode = await exitCodeOf(() => runPackage(process.argv.slice(2)));
