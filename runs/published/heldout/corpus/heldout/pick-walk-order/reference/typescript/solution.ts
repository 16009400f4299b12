const SHELVES = [..."1234567890"];

export function walkOrder(bins: string[]): string[] {
  if (!bins.every((code) => /^[A-Z](?!00)[0-9]{2}-[0-9]$/.test(code))) throw new Error("malformed bin code");
  const bays = [...new Set(bins.map((code) => code.slice(0, 3)))].sort();
  const aisles = [...new Set(bays.map((bay) => bay[0]))];
  return aisles
    .flatMap((aisle, visit) => {
      const upwards = bays.filter((bay) => bay[0] === aisle);
      return visit % 2 === 0 ? upwards : upwards.reverse();
    })
    .flatMap((bay) => SHELVES.map((shelf) => `${bay}-${shelf}`))
    .filter((code) => bins.includes(code));
}
