export function countWords(words: string[]): number {
  return words.length;
}

export function sameWords(words: string[]): string[] {
  return words;
}

export function sameNumbers(numbers: number[]): number[] {
  return numbers;
}
