import { higherLevel } from "./versions";

export interface Change {
  levels: Record<string, string>;
  summary: string;
}

export function parseChange(source: string): Change {
  const lines = source.split("\n").map((line) => line.trim()).filter((line) => line);
  const rule = lines.indexOf("---");
  if (rule < 1 || rule === lines.length - 1) throw new Error("no rule, no names or no summary");
  const levels = new Map<string, string>();
  for (const line of lines.slice(0, rule)) {
    const found = /^([^:]+?) *: *(major|minor|patch)$/.exec(line);
    if (!found) throw new Error("malformed line");
    levels.set(found[1], higherLevel(found[2], levels.get(found[1])));
  }
  return { levels: Object.fromEntries(levels), summary: lines.slice(rule + 1).join(" ") };
}
