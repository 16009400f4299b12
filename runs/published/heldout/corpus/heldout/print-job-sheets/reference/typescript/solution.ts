export interface Section {
  pages: number;
  colour: boolean;
  front_start: boolean;
}

export function countSheets(sections: Section[], perSide: number, duplex: boolean): [number, number] {
  if (![1, 2, 4].includes(perSide)) throw new Error("unsupported layout");
  const inColour: boolean[] = [];
  let backFree = false;
  for (const section of sections) {
    for (let page = 0; page < section.pages; page += perSide) {
      if (backFree && !(page === 0 && section.front_start)) {
        inColour[inColour.length - 1] ||= section.colour;
        backFree = false;
      } else {
        inColour.push(section.colour);
        backFree = duplex;
      }
    }
  }
  const colourSheets = inColour.filter(Boolean).length;
  return [inColour.length - colourSheets, colourSheets];
}
