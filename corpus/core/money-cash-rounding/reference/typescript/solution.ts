export function cashDue(totalCents: number, cardCents: number, coinCents: number): [number, number] {
  if (coinCents < 1) throw new Error("the coin must be positive");
  if (cardCents < Math.min(0, totalCents) || cardCents > Math.max(0, totalCents)) {
    throw new Error("the card part is outside the total");
  }
  const rest = totalCents - cardCents;
  const below = Math.floor(rest / coinCents) * coinCents;
  const cash = (rest - below) * 2 > coinCents ? below + coinCents : below;
  return [cash, cash - rest];
}
