public static class Solution
{
    public static long SumEvens(List<long> numbers) => numbers.Where(number => number % 2 == 0).Sum();
}
