import { type Job, needsFirst, selectJobs } from "./selection";

function byPriority(jobs: Job[]): Job[] {
  const weights = new Map<Job, number>();
  const weightOf = (job: Job) => weights.get(job) ?? 0;
  for (const job of needsFirst(jobs).reverse()) {
    const dependants = jobs.filter((other) => other.needs.includes(job.name));
    weights.set(job, job.minutes + Math.max(0, ...dependants.map(weightOf)));
  }
  return [...jobs].sort((a, b) => weightOf(b) - weightOf(a) || a.minutes - b.minutes);
}

export function forecast(jobs: Job[], changed: string[], pools: Record<string, number>): [string, number][] {
  const names = selectJobs(jobs, changed);
  const queue = byPriority(jobs.filter((job) => names.includes(job.name)));
  if (queue.some((job) => !Object.hasOwn(pools, job.pool) || pools[job.pool] < 1)) {
    throw new Error("no runner for a job");
  }
  const starts: [string, number][] = [];
  const ends = new Map<string, number>();
  let now = 0;
  while (starts.length < queue.length) {
    for (const job of queue.filter(({ name }) => !ends.has(name))) {
      const ready = job.needs.every((need) => (ends.get(need) ?? Infinity) <= now);
      const busy = queue.filter((other) => other.pool === job.pool && (ends.get(other.name) ?? 0) > now);
      if (ready && busy.length < pools[job.pool]) {
        starts.push([job.name, now]);
        ends.set(job.name, now + job.minutes);
      }
    }
    now = Math.min(...[...ends.values()].filter((end) => end > now));
  }
  return starts;
}
