public static class Solution
{
    public static string ReverseText(string phrase) => string.Concat(phrase.EnumerateRunes().Reverse());
}
