// The namespace `Py` is in python.d.ts, which `build.py test` writes from Python's dataclasses.

type Template = import("lit-html").TemplateResult | typeof import("lit-html").nothing;

/** Arguments and records that only Python looks inside. */
// biome-ignore lint/suspicious/noExplicitAny: they are checked in Python
type Json = any;

/** A table with its party and its scenes, as of one commit. */
type Loaded = {
  table: Py.Table;
  party: Map<string, Json>;
  scenes: Map<string, Json>;
  /** Its last `count` entries, or all if there are fewer, once they have been read. */
  newest?: { count: number; entries: [number, Py.Entry][] };
  /** The entries that answer each call or correction, once they have been read. */
  answers?: Map<string, [number, Py.Entry][]>;
};

/** From `rollwise.manifest`, put in by the build. */
declare const MANIFEST: Py.Manifest;
