const NUMBER = /^-?\d+$/;

function patternMatches(pattern: string, value: string): boolean {
  const stretches = pattern.split('"').map((stretch, at) => {
    const escaped = stretch.replace(/[\\^$.+?()[\]{}|]/g, "\\$&");
    return escaped.replaceAll("*", at % 2 === 0 ? ".*" : "\\*");
  });
  return new RegExp(`^${stretches.join("")}$`, "is").test(value);
}

export function termMatches(term: string, fields: Record<string, string>): boolean {
  const [, name, operator, operand] = /^([\w.]+)(:|[<>]=?)(.*)$/s.exec(term) ?? [term, "msg", ":", `*${term}*`];
  if (operator !== ":" && !NUMBER.test(operand)) throw new Error("not a number");
  if (!Object.hasOwn(fields, name)) return false;
  if (operator === ":") return patternMatches(operand, fields[name]);
  if (!NUMBER.test(fields[name])) return false;
  const difference = Number(fields[name]) - Number(operand);
  return operator.includes(difference === 0 ? "=" : difference > 0 ? ">" : "<");
}
