public record Crate(List<List<double>> Grid, Dictionary<string, string?> Notes, List<(string, bool, long)> Marks);

public static partial class Solution
{
    public static Crate SameCrate(Crate item) => item;
}
