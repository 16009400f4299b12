export interface Env {
  variables: Record<string, string>;
}

function expand(reference: string, known: Map<string, string>): string {
  const found = /^\$\{([A-Za-z_]\w*)(?::-(.*))?\}$/.exec(reference);
  if (found === null) throw new Error("bad reference");
  return known.get(found[1]) || (found[2] ?? "");
}

function readValue(raw: string, known: Map<string, string>): string {
  if (!/^ *["']/.test(raw)) {
    return raw.split(" #")[0].trim().replace(/\$\{[^}]*\}?/g, (reference) => expand(reference, known));
  }
  const found = /^ *(?:'([^']*)'|"((?:\\.|\$\{[^}]*\}|\$(?!\{)|[^"\\$])*)") *(?:#.*)?$/.exec(raw);
  if (found === null) throw new Error("bad quoting");
  if (found[1] !== undefined) return found[1];
  return found[2].replace(/\\.|\$\{[^}]*\}/g, (piece) =>
    piece[0] === "$" ? expand(piece, known) : piece[1].replace("n", "\n"),
  );
}

export function loadDotenv(text: string, env: Env): Record<string, string> {
  const known = new Map(Object.entries(env.variables));
  const added: Record<string, string> = {};
  for (const line of text.split("\n").map((raw) => raw.trim())) {
    if (line === "" || line.startsWith("#")) continue;
    const found = /^ *([A-Za-z_]\w*) *=(.*)$/.exec(line.replace(/^export /, ""));
    if (found === null) throw new Error("bad assignment");
    const value = readValue(found[2], known);
    if (Object.hasOwn(env.variables, found[1])) continue;
    known.set(found[1], value);
    added[found[1]] = value;
  }
  return added;
}
