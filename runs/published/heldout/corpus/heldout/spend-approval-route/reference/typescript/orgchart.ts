export interface Person {
  manager: string | null;
  limit_cents: number;
  deputy: string | null;
  away: [number, number][];
}

export function lookUp(staff: Record<string, Person>, name: string): Person {
  if (!Object.hasOwn(staff, name)) throw new Error("unknown person");
  return staff[name];
}

export function managersAbove(staff: Record<string, Person>, name: string): string[] {
  const line: string[] = [];
  let manager = lookUp(staff, name).manager;
  while (manager !== null) {
    if (line.includes(manager)) throw new Error("circular line of managers");
    line.push(manager);
    manager = lookUp(staff, manager).manager;
  }
  return line;
}
