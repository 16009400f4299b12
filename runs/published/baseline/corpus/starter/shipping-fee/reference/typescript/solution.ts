export function shippingFee(orderTotal: number, express: boolean): number {
  const fee = orderTotal >= 50 ? 0 : 5;
  return express ? fee + 10 : fee;
}
