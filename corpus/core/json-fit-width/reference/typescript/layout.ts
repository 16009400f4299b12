import { labelledItems, oneLine } from "./oneline";

function hasTable(value: string): boolean {
  const items = labelledItems(value, []).map(([, item]) => item);
  const table = value.startsWith("[") && items.length >= 2 && items.every((item) => /^\{\s*"/.test(item));
  return table || items.some(hasTable);
}

export function formatJson(text: string, firstKeys: string[], width: number): string[] {
  if (width < 1) throw new Error("no room");
  const layOut = (value: string, indent: string, label: string, comma: string): string[] => {
    const line = indent + label + oneLine(value, firstKeys) + comma;
    const items = labelledItems(value, firstKeys);
    if (items.length === 0 || (line.length <= width && !hasTable(value))) return [line];
    const filled = value.startsWith("[") && items.every(([, item]) => /^[-\d]/.test(item));
    const body: string[] = [];
    for (const [at, [key, item]] of items.entries()) {
      const ending = at < items.length - 1 ? "," : "";
      const longer = `${body.at(-1)} ${item}${ending}`;
      if (filled && at > 0 && longer.length <= width) body[body.length - 1] = longer;
      else body.push(...layOut(item, `${indent}  `, key, ending));
    }
    return [indent + label + value[0], ...body, indent + value.at(-1) + comma];
  };
  return layOut(text.trim(), "", "", "");
}
