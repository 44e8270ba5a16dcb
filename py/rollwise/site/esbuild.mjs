// Runs esbuild with the settings in a file, and prints its report. See esbuild.py.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";

const [nodeModules, file] = process.argv.slice(2);
const esbuild = createRequire(import.meta.url)(join(nodeModules, "esbuild"));
const settings = JSON.parse(readFileSync(file, "utf8"));
const [entry] = settings.entryPoints;
const home = settings.absWorkingDir;

// esbuild makes a chunk for each mix of lazy modules that share some code, which would cut the
// launch into many requests. If every lazy module depends on all of the launch, that stays whole.
const keepLaunchWhole = {
  name: "keep-launch-whole",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const local = `./${relative(home, join(resolveDir, path)).replaceAll("\\", "/")}`;
      return { namespace: "lazy", path: path.startsWith(".") ? local : path };
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./${entry}";
        import * as lazy from "${path}";
        export * from "${path}";
        export default Reflect.get(lazy, "default");`,
      resolveDir: home,
    }));
  },
};

esbuild.build({ ...settings, plugins: settings.splitting ? [keepLaunchWhole] : [] }).then(
  ({ metafile }) => console.log(JSON.stringify(metafile)),
  () => process.exit(1), // esbuild has already said why.
);
