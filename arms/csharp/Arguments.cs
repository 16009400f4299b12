using System.Collections;
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;

/// <summary>From JSON to whichever types the candidate has declared. No value is ever cut or wrapped to fit.</summary>
static class Arguments
{
    static readonly Type[] Unsigned = [typeof(byte), typeof(ushort), typeof(uint), typeof(ulong), typeof(nuint), typeof(UInt128)];

    public static bool Alike(string one, string other) =>
        one.Replace("_", "").Equals(other.Replace("_", ""), StringComparison.OrdinalIgnoreCase);

    public static bool IsFractional(Type type) => type == typeof(double) || type == typeof(float) || type == typeof(decimal);

    public static bool IsNumber(Type type) =>
        IsFractional(type) || type == typeof(BigInteger) || type == typeof(Int128) || type == typeof(UInt128)
        || (type.IsPrimitive && type != typeof(bool) && type != typeof(char));

    public static object?[] For(MethodInfo method, JsonElement[] args)
    {
        var parameters = method.GetParameters();
        if (method.ContainsGenericParameters || method.ReturnType.IsByRefLike)
            throw new Unfit("it is generic, or returns a span");
        // The compiler passes them in a parameter or an object of its own.
        if (method.Name[0] == '<' && (!method.IsStatic || parameters.Any(parameter => string.IsNullOrEmpty(parameter.Name))))
            throw new Unfit("it uses variables of the top-level statements, which do not run");
        if (args.Length > parameters.Length || parameters[args.Length..].Any(parameter => !parameter.IsOptional))
            throw new Unfit($"it takes {parameters.Length} arguments, not {args.Length}");
        foreach (var (parameter, value) in parameters.Zip(args))
        {
            if (Unsigned.Contains(parameter.ParameterType) && value.ValueKind == JsonValueKind.Number && value.GetDouble() < 0)
                throw new Negative($"{parameter.ParameterType}: the parameter {parameter.Name} cannot hold {value.GetRawText()}.");
        }
        return [.. parameters.Select((parameter, at) => at < args.Length ? Read(args[at], parameter.ParameterType) : Type.Missing)];
    }

    static object? Read(JsonElement value, Type declared)
    {
        var type = declared.IsByRef ? declared.GetElementType()! : Nullable.GetUnderlyingType(declared) ?? declared;
        Exception Misfit() => new Unfit($"the type {type} cannot hold {value.GetRawText()}");
        switch (value.ValueKind)
        {
            case JsonValueKind.Null when !declared.IsValueType || type != declared:
                return null;
            case JsonValueKind.True or JsonValueKind.False when type == typeof(bool):
                return value.GetBoolean();
            case JsonValueKind.String when type == typeof(string):
                return value.GetString();
            case JsonValueKind.String when type == typeof(char) && value.GetString() is [var only]:
                return only;
            case JsonValueKind.Number when IsNumber(type):
                var tryParse = type.GetMethod(
                    "TryParse", [typeof(string), typeof(NumberStyles), typeof(IFormatProvider), type.MakeByRefType()])!;
                object?[] parts = [value.GetRawText(), NumberStyles.Float, CultureInfo.InvariantCulture, null];
                return tryParse.Invoke(null, parts) is true ? parts[3] : throw Misfit();
            case JsonValueKind.Array when type.IsAssignableTo(typeof(ITuple)):
                return Tuple([.. value.EnumerateArray()], type) ?? throw Misfit();
            case JsonValueKind.Array:
                return Sequence(value, type) ?? throw Misfit();
            case JsonValueKind.Object:
                return (type.IsAssignableTo(typeof(IEnumerable)) ? Map(value, type) : Record(value, type)) ?? throw Misfit();
            default:
                throw Misfit();
        }
    }

    /// <summary>.NET keeps the members after the seventh in a tuple of their own.</summary>
    static object? Tuple(JsonElement[] items, Type type)
    {
        var members = type.GenericTypeArguments;
        if (members.Length != Math.Min(items.Length, 8))
            return null;
        object?[] values = [.. members.Select((member, at) => at == 7 ? Tuple(items[7..], member) : Read(items[at], member))];
        return Activator.CreateInstance(type, values);
    }

    static object? Sequence(JsonElement value, Type type)
    {
        var item = type.IsSZArray ? type.GetElementType() : type.GenericTypeArguments is [var only] ? only : null;
        if (item is null)
            return null;
        var array = Array.CreateInstance(item, value.GetArrayLength());
        var at = 0;
        foreach (var element in value.EnumerateArray())
            array.SetValue(Read(element, item), at++);
        return type.IsArray ? array : Collection(Activator.CreateInstance(typeof(List<>).MakeGenericType(item), [array])!, type);
    }

    static object? Map(JsonElement value, Type type)
    {
        if (type.GenericTypeArguments is not [var key, var item] || key != typeof(string))
            return null;
        var map = (IDictionary)Activator.CreateInstance(typeof(Dictionary<,>).MakeGenericType(key, item))!;
        foreach (var entry in value.EnumerateObject())
            map[entry.Name] = Read(entry.Value, item);
        return Collection(map, type);
    }

    static object? Collection(object plain, Type type) =>
        type.IsInstanceOfType(plain) ? plain : type.IsByRefLike ? null : type.GetConstructor([plain.GetType()])?.Invoke([plain]);

    /// <summary>Each field goes to the constructor or to a member of its name.</summary>
    static object? Record(JsonElement value, Type type)
    {
        var fields = value.EnumerateObject().ToList();
        int Find(string name) => fields.FindIndex(field => Alike(field.Name, name));
        var constructor = type.GetConstructors()
            .Where(one => one.GetParameters().All(parameter => Find(parameter.Name!) >= 0))
            .MaxBy(one => one.GetParameters().Length);
        if (constructor is null && !type.IsValueType)
            return null;
        var parameters = constructor?.GetParameters() ?? [];
        object?[] values = [.. parameters.Select(parameter => Read(fields[Find(parameter.Name!)].Value, parameter.ParameterType))];
        var record = constructor?.Invoke(BindingFlags.DoNotWrapExceptions, null, values, null) ?? Activator.CreateInstance(type);
        foreach (var field in fields.Where(field => !parameters.Any(parameter => Alike(parameter.Name!, field.Name))))
        {
            var member = Members(type).FirstOrDefault(member => Alike(member.Name, field.Name));
            if (member is PropertyInfo { CanWrite: true } property)
                property.SetValue(record, Read(field.Value, property.PropertyType));
            else if (member is FieldInfo plain)
                plain.SetValue(record, Read(field.Value, plain.FieldType));
            else
                return null;
        }
        return record;
    }

    public static IEnumerable<MemberInfo> Members(Type type) =>
        type.GetMembers(BindingFlags.Public | BindingFlags.Instance).Where(member =>
            member is FieldInfo || member is PropertyInfo { CanRead: true } property && property.GetIndexParameters() is []);
}
