const UNITS: Record<string, number> = { g: 1, kg: 1000, ml: 1, cl: 10, l: 1000 };

export function unitPrice(priceCents: number, depositCents: number, pack: string): string {
  const found = /^(?:([1-9][0-9]{0,3})x)?([1-9][0-9]{0,3})(g|kg|ml|cl|l)$/.exec(pack);
  if (!found) throw new Error("malformed pack");
  const [, count = "1", size, unit] = found;
  const net = priceCents - depositCents * Number(count);
  if (net < 0) throw new Error("deposits exceed the price");
  const total = Number(count) * Number(size) * UNITS[unit];
  const [small, large] = unit.endsWith("g") ? ["100g", "kg"] : ["100ml", "l"];
  const [amount, basis] = total <= 250 ? [100, small] : [1000, large];
  const cents = Math.floor((2 * net * amount + total) / (2 * total));
  return `${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, "0")}/${basis}`;
}
