export function rectanglePerimeter(width: number, height: number): number {
  return 2 * (width + height);
}
