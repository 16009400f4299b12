public static class Solution
{
    public static long? LineCost(Dictionary<string, long> prices, string item, long quantity) =>
        prices.TryGetValue(item, out var price) ? price * quantity : null;
}
