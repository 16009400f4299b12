import { isTriggered } from "./watching";

export interface Job {
  name: string;
  minutes: number;
  needs: string[];
  watches: string[];
  pool: string;
  follows: boolean;
}

/** The jobs, each after all that it needs. */
export function needsFirst(jobs: Job[]): Job[] {
  const ordered = new Map<string, Job>();
  while (ordered.size < jobs.length) {
    const next = jobs.find((job) => !ordered.has(job.name) && job.needs.every((need) => ordered.has(need)));
    if (!next) throw new Error("duplicate name, unknown need or circle of needs");
    ordered.set(next.name, next);
  }
  return [...ordered.values()];
}

export function selectJobs(jobs: Job[], changed: string[]): string[] {
  const ordered = needsFirst(jobs);
  const chosen = new Set<string>();
  for (const job of ordered) {
    if (isTriggered(job.watches, changed) || (job.follows && job.needs.some((need) => chosen.has(need)))) {
      chosen.add(job.name);
    }
  }
  for (const job of ordered.reverse()) {
    if (chosen.has(job.name)) job.needs.forEach((need) => chosen.add(need));
  }
  return jobs.map((job) => job.name).filter((name) => chosen.has(name));
}
