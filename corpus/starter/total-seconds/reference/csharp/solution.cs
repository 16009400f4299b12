public static class Solution
{
    public static long TotalSeconds(long hours, long minutes, long seconds) =>
        hours * 3600 + minutes * 60 + seconds;
}
