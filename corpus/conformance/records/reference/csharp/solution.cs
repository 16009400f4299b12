public record Part(string Label, long InStock, bool Fragile);

public static class Solution
{
    public static Part RestockPart(Part part) => part with { InStock = part.InStock + 1 };
}
