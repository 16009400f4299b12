public record Shelf(Dictionary<string, List<Crate>> Boxes, Crate? Spare);

public static partial class Solution
{
    public static List<Shelf> SameShelves(List<Shelf> items) => items;
}
