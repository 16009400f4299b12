import { parseDirectives } from "./directives";

export interface Files {
  contents: Record<string, string>;
}

export function resolvePath(including: string, target: string): string {
  const parts = target.startsWith("/") ? [] : including.split("/").slice(0, -1);
  for (const part of target.split("/")) {
    if (part === "..") {
      if (parts.pop() === undefined) throw new Error("above the root");
    } else if (part !== "" && part !== ".") {
      parts.push(part);
    }
  }
  return parts.join("/");
}

export function collectSettings(files: Files, entry: string): Record<string, string> {
  const settings = new Map<string, string>();
  const carryOut = (path: string, parents: string[]): void => {
    if (!Object.hasOwn(files.contents, path) || parents.includes(path)) throw new Error("missing or circular include");
    for (const { action, key, value } of parseDirectives(files.contents[path])) {
      if (key === "") {
        const target = resolvePath(path, value);
        if (action === "include" || Object.hasOwn(files.contents, target)) carryOut(target, [...parents, path]);
      } else if (action === "append" && settings.get(key)) {
        settings.set(key, `${settings.get(key)},${value}`);
      } else if (action !== "suggest" || !settings.has(key)) {
        settings.set(key, value);
      }
    }
  };
  carryOut(entry, []);
  return Object.fromEntries(settings);
}
