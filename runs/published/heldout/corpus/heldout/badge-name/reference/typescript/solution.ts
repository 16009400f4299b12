function initial(word: string): string {
  return `${word[0]}.`;
}

export function badgeName(fullName: string, width: number): string {
  const words = fullName.split(" ").filter((word) => word !== "");
  if (words.length === 0) throw new Error("no name");
  const particle = words.findIndex((word, index) => index > 0 && /^[a-z]/.test(word));
  const surnameAt = particle === -1 ? words.length - 1 : particle;
  const surname = words.slice(surnameAt).join(" ");
  const options = [words];
  if (surnameAt > 0) {
    const [given, ...middle] = words.slice(0, surnameAt);
    for (let index = middle.length - 1; index >= 0; index--) {
      middle[index] = initial(middle[index]);
      options.push([given, ...middle, surname]);
    }
    options.push([given, surname], [initial(given), surname], [surname]);
  }
  const fitting = options.map((option) => option.join(" ")).find((name) => name.length <= width);
  return fitting ?? surname.slice(0, width).replace(/[ -]+$/, "");
}
