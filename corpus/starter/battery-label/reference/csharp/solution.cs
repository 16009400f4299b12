public static class Solution
{
    public static string BatteryLabel(long percent)
    {
        if (percent < 0 || percent > 100)
            throw new ArgumentOutOfRangeException(nameof(percent), "must be from 0 to 100");
        return percent < 20 ? "low" : percent < 80 ? "medium" : "high";
    }
}
