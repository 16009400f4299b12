export interface Env {
  variables: Record<string, string>;
}

function answer(env: Env, variable: string): boolean | null {
  const value = (env.variables[variable] ?? "").trim().toLowerCase();
  if (value === "") return null;
  if (["1", "true", "yes", "on"].includes(value)) return true;
  if (["0", "false", "no", "off"].includes(value)) return false;
  throw new Error("neither yes nor no");
}

export function readFlag(env: Env, name: string, fallback: boolean): boolean {
  const suffix = name.toUpperCase().replace(/[-.]/g, "_");
  const on = answer(env, `APP_${suffix}`);
  const off = answer(env, `APP_NO_${suffix}`);
  if (off === null) return on ?? fallback;
  if (on === off) throw new Error("the variables contradict each other");
  return !off;
}
