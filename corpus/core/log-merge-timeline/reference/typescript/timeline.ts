import { readEntries } from "./entries";
import { Clock } from "./stamps";

export interface Files {
  contents: Record<string, string>;
}

export function mergeLogs(files: Files, clock: Clock, windowSeconds: number): string[] {
  if (windowSeconds < 0) throw new Error("negative window");
  const owners = new Map<string, string>();
  const kept: { age: number; lines: string[] }[] = [];
  for (const path of Object.keys(files.contents).sort()) {
    if (!path.endsWith(".log")) continue;
    const source = path.slice(path.lastIndexOf("/") + 1, -4);
    for (const { moment, lines } of readEntries(files.contents[path], clock)) {
      const identity = JSON.stringify([source, moment, lines]);
      if (!owners.has(identity)) owners.set(identity, path);
      const age = clock.unix_seconds - moment;
      if (owners.get(identity) !== path || age < 0 || age > windowSeconds) continue;
      const head = `-${age}s [${source}] ${lines[0]}`.trimEnd();
      kept.push({ age, lines: [head, ...lines.slice(1).map((line) => `  ${line}`)] });
    }
  }
  return kept.sort((a, b) => b.age - a.age).flatMap((entry) => entry.lines);
}
