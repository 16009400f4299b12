export interface Rule {
  frequency: string;
  interval: number;
  weekdays: number[];
  month_days: number[];
  pick: number | null;
  total: number | null;
}

function positive(word: string, highest: number): number {
  if (!/^\d+$/.test(word) || Number(word) < 1 || Number(word) > highest) throw new Error("bad number");
  return Number(word);
}

function position(word: string): number {
  return word.startsWith("-") ? -positive(word.slice(1), 31) : positive(word, 31);
}

function weekday(word: string): number {
  const at = ["mo", "tu", "we", "th", "fr", "sa", "su"].indexOf(word);
  if (at < 0) throw new Error("bad weekday");
  return at + 1;
}

function items(value: string | undefined, read: (word: string) => number): number[] {
  return [...new Set(value?.split(",").map(read))].sort((a, b) => a - b);
}

export function parseRule(rule: string): Rule {
  const parts: Record<string, string | undefined> = {};
  for (const part of rule.toLowerCase().split(";")) {
    const pair = /^(every|interval|on|days|pick|times)=(.+)$/.exec(part);
    if (!pair || pair[1] in parts) throw new Error("bad or repeated part");
    parts[pair[1]] = pair[2];
  }
  const { every = "", interval = "1", on, days, pick, times } = parts;
  if (!(days ? ["month"] : ["day", "week", "month"]).includes(every)) throw new Error("bad frequency");
  if (pick && !on && !days) throw new Error("nothing to pick from");
  return {
    frequency: every,
    interval: positive(interval, 99),
    weekdays: items(on, weekday),
    month_days: items(days, position),
    pick: pick ? position(pick) : null,
    total: times ? positive(times, 999) : null,
  };
}
