export function splitBill(cents: number, people: number): [number, number] {
  if (people < 1) throw new Error("people must be at least 1");
  return [Math.floor(cents / people), cents % people];
}
