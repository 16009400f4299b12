public static class Solution
{
    public static List<string> MissingItems(List<string> needed, List<string> packed) =>
        needed.Where(item => !packed.Contains(item)).ToList();
}
