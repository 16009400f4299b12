import { conditionHolds } from "./conditions";
import { bucketOf, Clock, rampPercent, Rule } from "./rollout";

export interface Env {
  variables: Record<string, string>;
}

export interface Flag {
  name: string;
  needs: string[];
  rules: Rule[];
  fallback: string;
}

export function evaluateFlags(
  flags: Flag[],
  user: Record<string, string>,
  env: Env,
  clock: Clock,
): Record<string, string> {
  const variantOf = (name: string): string => {
    const flag = flags.find((known) => known.name === name);
    if (flag === undefined) throw new Error("unknown flag");
    const needed = flag.needs.map(variantOf);
    const fitting = flag.rules.filter((rule) => {
      const holds = rule.conditions.map((condition) => conditionHolds(condition, user)).every(Boolean);
      const share = rampPercent(rule, clock);
      return holds && (share === 100 || ("id" in user && bucketOf(name, user.id) < share));
    });
    const forced = env.variables[`FLAG_${name.toUpperCase().replaceAll("-", "_")}`];
    return forced || (needed.includes("off") ? "off" : (fitting[0]?.variant ?? flag.fallback));
  };
  return Object.fromEntries(flags.map((flag) => [flag.name, variantOf(flag.name)]));
}
