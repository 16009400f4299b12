function step(part: string): string {
  const segment = part.replaceAll("~1", "/").replaceAll("~0", "~");
  if (/^(0|[1-9]\d*)$/.test(segment)) return `[${segment}]`;
  if (/^[A-Za-z_]\w*$/.test(segment)) return `.${segment}`;
  return `["${segment.replace(/["\\]/g, "\\$&")}"]`;
}

export function pointerLabel(pointer: string): string {
  if (/^[^/]|~(?![01])/.test(pointer)) throw new Error("not a pointer");
  return "$" + pointer.split("/").slice(1).map(step).join("");
}
