public static class Solution
{
    public static long CountAbove(List<long> numbers, long threshold) =>
        numbers.Count(number => number > threshold);
}
