// Cuts from Pyodide what only native extensions would use. See `runtime` in pyodide.py.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [nodeModules, job] = process.argv.slice(2);
const { minify } = createRequire(import.meta.url)(join(nodeModules, "terser"));
const stock = (name) => join(nodeModules, "pyodide", name);
const trimmed = (name) => join(job, "out", name);

// Only those that Pyodide uses: binaryen would use any other, and shut out older browsers.
const FEATURES = [
  ...["bulk-memory", "exception-handling", "multivalue", "mutable-globals"],
  ...["nontrapping-float-to-int", "reference-types", "sign-ext"],
];

// The places where Emscripten's glue lists every symbol, and so keeps each one alive.
const EXPORT_LIST = /var [\w,]+;function assignWasmExports[^}]+}/;
const EXPORT = /\w+=Module\["\w+"\]=wasmExports\["(\w+)"\](?:\.value>>>0)?;?/g;
const IMPORT_LIST = /(?<=var wasmImports={)[^}]+/;
const HELPER = /Module\["([\w$]+)"\]=\1;/g;
const SIGNATURE = /(?<=[;}])[\w$]+\.sig="\w+";/g;

/** The wasm with only some of its exports, and the code that they reach. */
function trimWasm(isUsed) {
  const [from, to] = [stock("pyodide.asm.wasm"), trimmed("pyodide.asm.wasm")];
  const roots = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(from)))
    .filter(({ name }) => isUsed(name))
    .map(({ name }) => ({ name, export: name, root: true }));
  const graph = join(job, "graph.json");
  writeFileSync(graph, JSON.stringify(roots));
  const tool = join(nodeModules, "binaryen/bin/wasm-metadce");
  const features = FEATURES.map((each) => `--enable-${each}`);
  execFileSync(process.execPath, [tool, from, ...features, "-f", graph, "-o", to], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  return new WebAssembly.Module(readFileSync(to));
}

const loader = readFileSync(stock("pyodide.mjs"), "utf8");
const glue = readFileSync(stock("pyodide.asm.mjs"), "utf8");
const code = loader + glue.replace(EXPORT_LIST, "").replace(IMPORT_LIST, "").replace(HELPER, "");
const words = new Set(code.match(/[\w$]+/g));
const properties = new Set(code.match(/(?<=\.|\[")[\w$]+/g));

const wasm = trimWasm((name) => words.has(`_${name}`) || words.has(name));
const exported = new Set(WebAssembly.Module.exports(wasm).map(({ name }) => name));
const imported = new Set(WebAssembly.Module.imports(wasm).map(({ name }) => name));

const unlisted = glue
  .replace(EXPORT, (line, name) => (exported.has(name) ? line : ""))
  .replace(IMPORT_LIST, (list) => list.split(",").filter((at) => imported.has(at.split(":")[0])))
  .replace(HELPER, (line, name) => (properties.has(name) ? line : ""))
  .replace(SIGNATURE, "")
  .replaceAll(/(?<![.\w])eval\(/g, "(0,eval)("); // A direct one might name any variable.
const compress = { defaults: false, unused: true, side_effects: true, passes: 3 };
const options = { module: true, compress, keep_classnames: true, keep_fnames: true };
writeFileSync(trimmed("pyodide.asm.mjs"), (await minify(unlisted, options)).code);
