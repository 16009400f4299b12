export interface Policy {
  levels: [string, number][];
  rounds: number;
  snooze_minutes: number;
  reopen_minutes: number;
}

const WORDS = ["fire", "ack", "resolve"];

export function replayPages(
  policy: Policy,
  signals: [number, string][],
  quiet: [number, number][],
  horizon: number,
): [number, string][] {
  const { levels } = policy;
  if (levels.length === 0) throw new Error("no levels");
  if (signals.some(([, word]) => !WORDS.includes(word))) throw new Error("unknown signal");
  if (signals.slice(1).some(([minute], index) => minute < signals[index][0])) throw new Error("signals out of order");

  const pages: [number, string][] = [];
  let state: "closed" | "open" | "snoozed" = "closed";
  let current = 0;
  let reopenBy = -Infinity;
  let pending: { due: number; rung: number } | null = null;
  for (let now = 0; now <= horizon; now++) {
    for (const [, word] of signals.filter(([minute]) => minute === now)) {
      if (word === "fire" && state === "closed") {
        if (now > reopenBy) current = 0;
        state = "open";
        pending = { due: now, rung: current };
      } else if (word === "ack" && state === "open") {
        state = "snoozed";
        pending = { due: now + policy.snooze_minutes, rung: current };
      } else if (word === "resolve" && state !== "closed") {
        state = "closed";
        pending = null;
        reopenBy = now + policy.reopen_minutes;
      }
    }
    if (pending && pending.due <= now && !quiet.some(([first, stop]) => first <= now && now < stop)) {
      state = "open";
      current = pending.rung;
      const [person, wait] = levels[current % levels.length];
      pages.push([now, person]);
      pending = current + 1 < levels.length * policy.rounds ? { due: now + wait, rung: current + 1 } : null;
    }
  }
  return pages;
}
