export interface Hunk {
  start: number;
  old_lines: string[];
  new_lines: string[];
}

export interface Section {
  source: string | null;
  target: string | null;
  hunks: Hunk[];
}

function readName(line: string, side: string): string | null {
  const name = line.slice(4).split("\t")[0];
  if (name === "/dev/null") return null;
  return name.startsWith(side) ? name.slice(2) : name;
}

/** Takes the hunk's body off the front of `rest`. */
function readHunk(header: string, rest: string[]): Hunk {
  const found = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/.exec(header);
  if (!found) throw new Error("malformed hunk header");
  const [first, oldCount, newCount] = found.slice(1).map((digits) => Number(digits ?? 1));
  const hunk: Hunk = { start: oldCount ? first - 1 : first, old_lines: [], new_lines: [] };
  if (hunk.start < 0) throw new Error("start below 0");
  while (hunk.old_lines.length < oldCount || hunk.new_lines.length < newCount) {
    if (!rest.length) throw new Error("the patch ends too early");
    const line = rest.shift() || " ";
    if (!" -+".includes(line[0])) throw new Error("malformed body line");
    const bare = rest[0]?.startsWith("\\");
    if (bare) rest.shift();
    const stored = line.slice(1) + (bare ? "" : "\n");
    if (line[0] !== "+") hunk.old_lines.push(stored);
    if (line[0] !== "-") hunk.new_lines.push(stored);
    if (hunk.old_lines.length > oldCount || hunk.new_lines.length > newCount) throw new Error("too many lines");
  }
  return hunk;
}

export function parsePatch(patch: string): Section[] {
  const rest = patch.replace(/\n$/, "").split("\n");
  const sections: Section[] = [];
  while (rest.length) {
    const line = rest.shift()!;
    if (line.startsWith("--- ") && rest[0]?.startsWith("+++ ")) {
      const source = readName(line, "a/");
      const target = readName(rest.shift()!, "b/");
      if (source === null && target === null) throw new Error("a section names no file");
      sections.push({ source, target, hunks: [] });
    } else if (line.startsWith("@@")) {
      if (!sections.length) throw new Error("a hunk before the first section");
      sections[sections.length - 1].hunks.push(readHunk(line, rest));
    }
  }
  return sections;
}
