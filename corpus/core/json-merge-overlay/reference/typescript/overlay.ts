import { childNodes } from "./nodes";
import { scanJson } from "./lexemes";

function members(text: string | undefined): Map<string, string> {
  return new Map(text?.startsWith("{") ? childNodes(text) : []);
}

function nameOf(element: string): string | undefined {
  return members(element).get('"name"');
}

function namedList(text: string | undefined): string[] {
  const elements = text?.startsWith("[") ? childNodes(text).map(([, value]) => value) : [];
  return elements.every((element) => nameOf(element)?.startsWith('"')) ? elements : [];
}

function mergeLists(elements: string[], changes: string[]): string {
  for (const change of changes) {
    const at = elements.findIndex((element) => nameOf(element) === nameOf(change));
    if (members(change).get('"$delete"') === "true") {
      elements = elements.filter((element) => nameOf(element) !== nameOf(change));
    } else {
      elements[at < 0 ? elements.length : at] = merge(elements[at], change);
    }
  }
  return `[${elements.join(",")}]`;
}

function merge(old: string | undefined, patch: string): string {
  const changes = namedList(patch);
  if (changes.length > 0) return mergeLists(namedList(old), changes);
  if (!patch.startsWith("{")) return patch;
  const merged = members(old);
  for (const [key, value] of childNodes(patch)) {
    if (value === "null") merged.delete(key);
    else merged.set(key, merge(merged.get(key), value));
  }
  return `{${[...merged].map((member) => member.join(":")).join(",")}}`;
}

function compact(text: string): string {
  childNodes(text);
  return scanJson(text).join("");
}

export function applyOverlay(original: string, patch: string): string {
  return merge(compact(original), compact(patch));
}
