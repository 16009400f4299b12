export interface Part {
  label: string;
  in_stock: number;
  fragile: boolean;
}

export function restockPart(part: Part): Part {
  return { ...part, in_stock: part.in_stock + 1 };
}
