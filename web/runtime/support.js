/** Whether this browser has the newest features that the app and Pyodide use. */
export function isSupported() {
  try {
    // Pyodide has class static blocks. Syntax cannot be tried under our policy, but Safari got
    // them together with lookbehind, in 16.4, and other browsers before the features below.
    // biome-ignore lint/complexity/useRegexLiterals: A literal would stop this file from parsing.
    if (!new RegExp("(?<=a)b").test("ab")) return false;
    return (
      "Exception" in WebAssembly && // Pyodide's wasm throws.
      "toSorted" in Array.prototype && // Chrome's last piece.
      CSS.supports("selector(:has(a))") // Firefox's last piece.
    );
  } catch {
    return false;
  }
}
