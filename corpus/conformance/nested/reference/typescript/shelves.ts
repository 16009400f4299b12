import type { Crate } from "./crates";

export interface Shelf {
  boxes: Record<string, Crate[]>;
  spare: Crate | null;
}

export function sameShelves(items: Shelf[]): Shelf[] {
  return items;
}
