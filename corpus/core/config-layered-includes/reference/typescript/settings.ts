import { collectSettings, Files } from "./includes";

export interface Env {
  variables: Record<string, string>;
}

export function loadSettings(files: Files, env: Env, entry: string): Record<string, string> {
  const settings = collectSettings(files, entry);
  const finalValue = (key: string, waiting: string[]): string => {
    if (!Object.hasOwn(settings, key) || waiting.includes(key)) throw new Error("unknown or circular reference");
    const override = env.variables[`APP_${key.toUpperCase().replaceAll(".", "__")}`];
    if (override !== undefined) return override;
    return settings[key].replace(/\$\$|\$\{[^}]*\}?/g, (piece) => {
      if (piece === "$$") return "$";
      if (!piece.endsWith("}")) throw new Error("unclosed reference");
      return finalValue(piece.slice(2, -1).toLowerCase(), [...waiting, key]);
    });
  };
  return Object.fromEntries(Object.keys(settings).map((key) => [key, finalValue(key, [])]));
}
