import { splitItems } from "./splitter";

export function labelledItems(value: string, firstKeys: string[]): [string, string][] {
  if (!value.startsWith("{")) return splitItems(value).map((item) => ["", item]);
  const members = splitItems(value).map((member) => {
    const [, name, item] = /^"((?:[^"\\]|\\.)*)"\s*:\s*(.*)$/s.exec(member)!;
    return { name, item, rank: firstKeys.includes(name) ? firstKeys.indexOf(name) : firstKeys.length };
  });
  members.sort((a, b) => a.rank - b.rank || Number(a.name > b.name) - Number(a.name < b.name));
  return members.map(({ name, item }) => [`"${name}": `, item]);
}

export function oneLine(text: string, firstKeys: string[]): string {
  const value = text.trim();
  const body = labelledItems(value, firstKeys)
    .map(([label, item]) => label + oneLine(item, firstKeys))
    .join(", ");
  if (value.startsWith("{")) return body === "" ? "{}" : `{ ${body} }`;
  return value.startsWith("[") ? `[${body}]` : value;
}
