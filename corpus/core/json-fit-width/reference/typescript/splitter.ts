export function splitItems(text: string): string[] {
  if (!/^\s*[[{]/.test(text)) return [];
  const items = [""];
  let depth = 0;
  for (const piece of text.trim().slice(1, -1).match(/"(?:[^"\\]|\\.)*"|./gs) ?? []) {
    if (piece === "[" || piece === "{") depth++;
    if (piece === "]" || piece === "}") depth--;
    if (piece === "," && depth === 0) items.push("");
    else items[items.length - 1] += piece;
  }
  return items.map((item) => item.trim()).filter((item) => item !== "");
}
