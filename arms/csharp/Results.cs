using System.Collections;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;

class NotPlain(object value) : Exception($"a value of type {value.GetType()}");

/// <summary>From a returned value to JSON. The task's type only names a record's fields; it converts nothing.</summary>
static class Results
{
    const int Deepest = 14;

    public static string Write(object? value, JsonElement? wanted, int depth = 0)
    {
        var inner = default(JsonElement);
        List<JsonElement> items = wanted?.TryGetProperty("items", out inner) is true ? [.. inner.EnumerateArray()] : [];
        if (wanted?.GetProperty("kind").GetString() == "optional")
            return Write(value, items[0], depth);
        string Item(object? item, int at) =>
            Write(item, items.Count == 0 ? null : items[Math.Min(at, items.Count - 1)], depth + 1);
        return value switch
        {
            null => "null",
            bool flag => flag ? "true" : "false",
            string or char => Quote(value.ToString()!),
            IFormattable number when Arguments.IsNumber(value.GetType()) => number.ToString(null, CultureInfo.InvariantCulture),
            _ when depth == Deepest => throw new NotPlain(value),
            ITuple tuple => $"[{string.Join(',', Enumerable.Range(0, tuple.Length).Select(at => Item(tuple[at], at)))}]",
            IDictionary map => Object(map.Keys.Cast<object>().Select(key =>
                $"{Quote(key is string or char ? key.ToString()! : throw new NotPlain(value))}:{Item(map[key], 0)}")),
            IEnumerable sequence => $"[{string.Join(',', sequence.Cast<object?>().Select(Item))}]",
            _ when wanted?.GetProperty("kind").GetString() == "record" =>
                Object(wanted.Value.GetProperty("fields").EnumerateObject().Select(field =>
                    $"{Quote(field.Name)}:{Write(Field(value, field.Name), field.Value, depth + 1)}")),
            _ => throw new NotPlain(value),
        };
    }

    static string Object(IEnumerable<string> entries) => $"{{{string.Join(',', entries)}}}";

    static object? Field(object record, string name) =>
        Arguments.Members(record.GetType()).FirstOrDefault(member => Arguments.Alike(member.Name, name)) switch
        {
            PropertyInfo property => property.GetValue(record, BindingFlags.DoNotWrapExceptions, null, null, null),
            FieldInfo field => field.GetValue(record),
            _ => throw new NotPlain(record),
        };

    /// <summary>Half of a surrogate pair stays what it is, where a JSON writer would replace it.</summary>
    public static string Quote(string text)
    {
        var quoted = new StringBuilder("\"");
        foreach (var unit in text)
        {
            if (unit is < ' ' or '"' or '\\' || char.IsSurrogate(unit))
                quoted.Append($"\\u{(int)unit:x4}");
            else
                quoted.Append(unit);
        }
        return quoted.Append('"').ToString();
    }
}
