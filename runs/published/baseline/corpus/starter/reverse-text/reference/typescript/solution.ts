export function reverseText(phrase: string): string {
  return phrase.split("").reverse().join("");
}
