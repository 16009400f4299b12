public static class Solution
{
    public static long ShippingFee(long orderTotal, bool express) =>
        (orderTotal >= 50 ? 0 : 5) + (express ? 10 : 0);
}
