// Runs esbuild with the settings in a file, and prints its report. See esbuild.py.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [nodeModules, settings] = process.argv.slice(2);
const esbuild = createRequire(import.meta.url)(join(nodeModules, "esbuild"));

esbuild.build(JSON.parse(readFileSync(settings, "utf8"))).then(
  ({ metafile }) => console.log(JSON.stringify(metafile)),
  () => process.exit(1), // esbuild has already said why.
);
