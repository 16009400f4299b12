export interface Random {
  draws: number[];
}

export function turnOrder(people: string[], shifts: number, random: Random): string[] {
  if (people.length === 0 || shifts < 0 || new Set(people).size < people.length) {
    throw new Error("bad people or shifts");
  }
  const draws = [...random.draws];
  const order: string[] = [];
  let pool: string[] = [];
  while (order.length < shifts) {
    if (pool.length === 0) pool = people;
    const choices = pool.filter((person) => pool.length === 1 || person !== order.at(-1));
    const draw = choices.length === 1 ? 0 : draws.shift();
    if (draw === undefined) throw new Error("out of draws");
    const chosen = choices[Math.floor(draw * choices.length)];
    pool = pool.filter((person) => person !== chosen);
    order.push(chosen);
  }
  return order;
}
