import { Clock, parseStamp } from "./stamps";

export interface Entry {
  moment: number;
  lines: string[];
}

export function readEntries(text: string, clock: Clock): Entry[] {
  const entries: Entry[] = [];
  for (const line of text.split("\n").map((raw) => raw.replace(/[ \r]+$/, ""))) {
    const word = line.split(" ")[0];
    const moment = parseStamp(word, clock);
    const previous = entries.at(-1);
    if (moment !== null) {
      entries.push({ moment: Math.max(moment, previous?.moment ?? moment), lines: [line.slice(word.length + 1)] });
    } else if (line !== "") {
      previous?.lines.push(line);
    }
  }
  return entries;
}
