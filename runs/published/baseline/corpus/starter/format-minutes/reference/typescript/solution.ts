export function formatMinutes(minutes: number): string {
  if (minutes < 0) throw new Error("minutes must not be negative");
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
}
