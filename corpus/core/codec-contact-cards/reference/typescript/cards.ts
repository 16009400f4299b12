import { fold, unfold } from "./folding";
import { Property, addItems, formatProperty, parseProperty } from "./properties";

function readCards(source: string): Property[][] {
  const cards: Property[][] = [];
  let inside = false;
  for (const entry of unfold(source).map(parseProperty)) {
    if (inside === (entry.name === "BEGIN")) throw new Error("a card inside a card, or a property outside one");
    if (entry.name === "BEGIN" || entry.name === "END") {
      if (entry.value.toUpperCase() !== "VCARD") throw new Error("not a contact card");
      inside = entry.name === "BEGIN";
      if (inside) cards.push([]);
    } else cards[cards.length - 1].push(entry);
  }
  if (inside) throw new Error("unclosed card");
  return cards;
}

function identity({ name, value }: Property): string {
  if (["UID", "FN", "BDAY"].includes(name)) return name;
  return `${name}:${name === "TEL" ? value.replace(/[^\d+]/g, "") : name === "EMAIL" ? value.toLowerCase() : value}`;
}

export function mergeCards(source: string, width: number): string {
  const merged = new Map<string | number, Map<string, Property>>();
  readCards(source).forEach((card, at) => {
    const id = card.find((entry) => entry.name === "UID")?.value || at;
    const kept = merged.get(id) ?? new Map<string, Property>();
    merged.set(id, kept);
    for (const entry of card) {
      const earlier = kept.get(identity(entry));
      if (entry.name === "FN" || entry.name === "BDAY") {
        if (entry.value) kept.set(identity(entry), entry);
      } else if (!earlier) kept.set(identity(entry), entry);
      else if (entry.name !== "UID") {
        for (const [name, items] of Object.entries(entry.options)) addItems(earlier.options, name, items);
      }
    }
  });
  return [...merged.values()]
    .flatMap((kept) => ["BEGIN:VCARD", ...[...kept.values()].map(formatProperty), "END:VCARD"])
    .flatMap((line) => fold(line, width))
    .map((line) => line + "\r\n")
    .join("");
}
