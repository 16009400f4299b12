import { parseChange } from "./changes";
import { LEVELS, allows, bump, higherLevel } from "./versions";

export interface Files {
  contents: Record<string, string>;
}

export interface Outcome {
  released: Record<string, string>;
  files: Files;
}

export function releaseWorkspace(files: Files): Outcome {
  const contents: Record<string, string> = {};
  const manifests = new Map<string, string[][]>();
  const changes = [];
  for (const location of Object.keys(files.contents).sort()) {
    const source = files.contents[location];
    if (location.startsWith("changes/")) changes.push(parseChange(source));
    else contents[location] = source;
    const found = /^packages\/([^/]+)\/manifest$/.exec(location);
    if (found) manifests.set(found[1], source.split("\n").map((line) => line.split(" ")));
  }

  const levels = new Map<string, string>();
  const released = new Map<string, string>();
  function raise(name: string, level: string): void {
    const own = manifests.get(name);
    if (!own) throw new Error("unknown package");
    if (higherLevel(level, levels.get(name)) === levels.get(name)) return;
    const version = bump(own.find(([word]) => word === "version")![1], level);
    levels.set(name, level);
    released.set(name, version);
    for (const [user, lines] of manifests) {
      for (const [kind, target, wanted] of lines) {
        if ((kind === "needs" || kind === "peer") && target === name && !allows(wanted, version)) {
          raise(user, kind === "peer" ? "major" : "patch");
        }
      }
    }
  }
  for (const change of changes) for (const [name, level] of Object.entries(change.levels)) raise(name, level);

  for (const [name, lines] of manifests) {
    const own = released.get(name);
    const notes: string[] = [];
    for (const level of LEVELS) notes.push(...changes.filter((c) => c.levels[name] === level).map((c) => c.summary));
    for (const words of lines) {
      const [kind, target, wanted] = words;
      const version = released.get(target);
      if (kind === "version" && own) words[1] = own;
      if (["needs", "peer", "dev"].includes(kind) && version && wanted !== "*" && (own || !allows(wanted, version))) {
        words[2] = wanted[0] + version;
        if (kind !== "dev") notes.push(`Uses ${target} ${version}`);
      }
    }
    contents[`packages/${name}/manifest`] = lines.map((words) => words.join(" ")).join("\n");
    const log = `packages/${name}/changelog`;
    if (own) contents[log] = `## ${own}\n${notes.map((note) => `- ${note}\n`).join("")}\n${contents[log] ?? ""}`;
  }
  return { released: Object.fromEntries(released), files: { contents } };
}
