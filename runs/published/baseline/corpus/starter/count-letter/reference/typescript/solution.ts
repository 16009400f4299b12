export function countLetter(phrase: string, letter: string): number {
  return phrase.split(letter).length - 1;
}
