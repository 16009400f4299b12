import { parsePatch } from "./sections";
import { applyHunks } from "./splicing";

export interface Files {
  contents: Record<string, string>;
}

export interface Outcome {
  files: Files;
  failed: string[];
}

export function applyPatch(files: Files, patch: string): Outcome {
  const contents = new Map(Object.entries(files.contents));
  const failed: string[] = [];
  const spoiled: string[] = [];
  for (const { source, target, hunks } of parsePatch(patch)) {
    const names = [source, target].filter((name): name is string => name !== null);
    const original = source === null ? "" : contents.get(source);
    const result = original === undefined ? null : applyHunks(original, hunks);
    const blocked = target === null ? result !== "" : target !== source && contents.has(target);
    if (result === null || blocked || names.some((name) => spoiled.includes(name))) {
      failed.push(names[0]);
      spoiled.push(...names);
      continue;
    }
    if (source !== null) contents.delete(source);
    if (target !== null) contents.set(target, result);
  }
  return { files: { contents: Object.fromEntries(contents) }, failed };
}
