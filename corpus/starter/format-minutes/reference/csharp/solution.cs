public static class Solution
{
    public static string FormatMinutes(long minutes)
    {
        if (minutes < 0)
            throw new ArgumentOutOfRangeException(nameof(minutes), "must not be negative");
        return $"{minutes / 60}:{minutes % 60:00}";
    }
}
