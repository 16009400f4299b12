const ESCAPES: Record<string, string> = { '"': '"', "\\": "\\", n: "\n", t: "\t" };
const ITEM = /^([\w.-]+)(?:="((?:[^"\\]|\\.)*)"|=([^ "]*))?(?: +|$)/;

export function parsePairs(line: string): [string, string | null][] {
  const pairs = new Map<string, string | null>();
  let rest = line.replace(/^ +| +$/g, "");
  while (rest !== "") {
    const found = ITEM.exec(rest);
    if (found === null) throw new Error("bad item");
    const [item, key, quoted, bare] = found;
    rest = rest.slice(item.length);
    if (item.trimEnd() === "--") {
      if (rest !== "") pairs.set("msg", rest);
      break;
    }
    const value = quoted?.replace(/\\(.)/g, (pair, char) => ESCAPES[char] ?? pair) ?? (bare === "-" ? null : bare);
    pairs.set(key, value ?? pairs.get(key) ?? null);
  }
  return [...pairs];
}
