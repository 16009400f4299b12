export interface Crate {
  grid: number[][];
  notes: Record<string, string | null>;
  marks: [string, boolean, number][];
}

export function sameCrate(item: Crate): Crate {
  return item;
}
