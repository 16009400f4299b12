import { Need, meets, parseDepends } from "./needs";
import { compareVersions } from "./ordering";

export interface HttpReply {
  url: string;
  status: number;
  headers: Record<string, string>;
  body: string;
}

export interface Http {
  replies: HttpReply[];
}

export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  body: string;
}

export interface Plan {
  install: string[];
  unmet: string[];
  requests: HttpRequest[];
}

export function planInstall(wanted: string, installed: Record<string, string>, mirrors: string[], http: Http): Plan {
  const plan: Plan = { install: [], unmet: [], requests: [] };
  const present = new Map(Object.entries(installed));
  const indexes = new Map<string, string>();
  const chosen = new Set<string>();
  const broken = new Set<string>();
  const relied: Need[] = [];

  function fetchIndex(name: string): string {
    for (const mirror of mirrors) {
      if (broken.has(mirror)) continue;
      const url = `${mirror}/${name}`;
      plan.requests.push({ method: "GET", url, headers: {}, body: "" });
      const reply = http.replies.find((candidate) => candidate.url === url);
      if (reply?.status === 200) return reply.body;
      if (reply?.status !== 404) broken.add(mirror);
    }
    return "";
  }

  function settle(group: Need[]): void {
    const met = group.find((need) => present.has(need.name) && meets(present.get(need.name)!, need));
    if (met) {
      relied.push(met);
      return;
    }
    for (const need of group) {
      const { name } = need;
      if (chosen.has(name)) continue;
      if (!indexes.has(name)) indexes.set(name, fetchIndex(name));
      const floor = present.get(name);
      const best = (indexes.get(name)!.match(/.+/g) ?? [])
        .map((line) => line.split(" "))
        .filter(([version]) => [need, ...relied].every((other) => other.name !== name || meets(version, other)))
        .filter(([version]) => floor === undefined || compareVersions(version, floor) > 0)
        .sort((a, b) => compareVersions(a[0], b[0]))
        .pop();
      if (!best) continue;
      chosen.add(name);
      present.set(name, best[0]);
      parseDepends(best.slice(1).join(" ")).forEach(settle);
      plan.install.push(`${name}=${best[0]}`);
      return;
    }
    const names = group.map((need) => need.name).join("|");
    if (!plan.unmet.includes(names)) plan.unmet.push(names);
  }

  parseDepends(wanted).forEach(settle);
  return plan;
}
