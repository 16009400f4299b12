public static class Solution
{
    public static long CountWords(List<string> words) => words.Count;

    public static List<string> SameWords(List<string> words) => words;

    public static List<long> SameNumbers(List<long> numbers) => numbers;
}
