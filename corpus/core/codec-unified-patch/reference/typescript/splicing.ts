import { Hunk } from "./sections";

export function applyHunks(original: string, hunks: Hunk[]): string | null {
  const lines: string[] = original.match(/[^\n]*\n|[^\n]+/g) ?? [];
  let result = "";
  let done = 0;
  let drift = 0;
  for (const hunk of hunks) {
    const expected = hunk.start + drift;
    let best = Infinity;
    for (let at = done; at <= lines.length; at++) {
      const matches = hunk.old_lines.every((line, i) => line === lines[at + i]);
      if (matches && Math.abs(at - expected) < Math.abs(best - expected)) best = at;
    }
    if (best === Infinity) return null;
    result += lines.slice(done, best).join("") + hunk.new_lines.join("");
    done = best + hunk.old_lines.length;
    drift = best - hunk.start;
  }
  return result + lines.slice(done).join("");
}
