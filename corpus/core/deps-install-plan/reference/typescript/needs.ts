import { compareVersions } from "./ordering";

export interface Need {
  name: string;
  relation: string | null;
  version: string | null;
}

function parseNeed(written: string): Need {
  const found = /^ *([a-z\d-]+) *(?:\( *(<<|<=|=|>=|>>) *([a-z\d:.+~]+) *\) *)?$/.exec(written);
  if (!found) throw new Error("malformed need");
  return { name: found[1], relation: found[2] ?? null, version: found[3] ?? null };
}

export function parseDepends(line: string): Need[][] {
  return line.trim() ? line.split(",").map((group) => group.split("|").map(parseNeed)) : [];
}

export function meets(version: string, need: Need): boolean {
  if (need.relation === null || need.version === null) return true;
  return need.relation.includes("<=>"[compareVersions(version, need.version) + 1]);
}
