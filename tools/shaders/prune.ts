// Takes out the functions that no entry point can call. Included parts bring many, and a browser parses and checks
// each of them before the first frame.

/** Each function's text, without its attributes. The code must be valid, and have no comments. */
function functionsIn(wgsl: string): Map<string, string> {
  const functions = new Map<string, string>();
  for (const { 1: name = "", index: start } of wgsl.matchAll(/\bfn\s+(\w+)/g)) {
    let end = wgsl.indexOf("{", start) + 1;
    for (let depth = 1; depth > 0; end++) {
      if (wgsl[end] === "{") depth++;
      if (wgsl[end] === "}") depth--;
    }
    functions.set(name, wgsl.slice(start, end));
  }
  return functions;
}

export function withoutUnusedFunctions(wgsl: string): string {
  const functions = functionsIn(wgsl);
  const reached = new Set(["vs_main", "fs_main"]);
  for (const name of reached) {
    for (const [, callee = ""] of (functions.get(name) ?? "").matchAll(/(\w+)\s*\(/g)) reached.add(callee);
  }
  let pruned = wgsl;
  for (const [name, text] of functions) {
    if (!reached.has(name)) pruned = pruned.replace(text, "");
  }
  return pruned;
}
