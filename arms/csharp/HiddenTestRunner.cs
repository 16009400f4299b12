using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;

/// <summary>Runs each public method of a class and of the classes within it to its end, and throws the first failure.</summary>
class HiddenTestRunner : SynchronizationContext
{
    const BindingFlags Public = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.Static | BindingFlags.Instance;

    // An `async void` method has no task. It tells the current context when it starts and ends, and posts its error there.
    int running;
    ExceptionDispatchInfo? failure;

    public static void Run(Type? owner)
    {
        var tests = owner is null ? [] : TestsOf(owner).ToList();
        if (tests.Count == 0)
            throw new MissingMethodException("The tests have no class HiddenTests with a public method.");
        foreach (var test in tests)
            new HiddenTestRunner().RunToEnd(test);
    }

    static IEnumerable<MethodInfo> TestsOf(Type owner) => owner.GetMethods(Public)
        .Where(method => method.GetParameters().Length == 0 && !method.IsSpecialName && !method.ContainsGenericParameters)
        .OrderBy(method => method.MetadataToken)
        .Concat(owner.GetNestedTypes().Where(type => type.Name.Contains("Test")).SelectMany(TestsOf));

    void RunToEnd(MethodInfo test)
    {
        SetSynchronizationContext(this);
        var instance = test.IsStatic ? null : Activator.CreateInstance(test.DeclaringType!);
        var result = test.Invoke(instance, BindingFlags.DoNotWrapExceptions, null, [], null);
        var task = result switch
        {
            ValueTask value => value.AsTask(),
            ValueTask<bool> value => value.AsTask(),
            _ => result as Task,
        };
        task?.GetAwaiter().GetResult();
        while (Volatile.Read(ref running) > 0)
            Thread.Sleep(1);
        failure?.Throw();
        if (result is false || task is Task<bool> { Result: false })
            throw new AssertionException($"{test.Name} returned false.");
    }

    public override void OperationStarted() => Interlocked.Increment(ref running);

    public override void OperationCompleted() => Interlocked.Decrement(ref running);

    public override void Post(SendOrPostCallback callback, object? state)
    {
        OperationStarted();
        ThreadPool.QueueUserWorkItem(_ =>
        {
            SetSynchronizationContext(this);
            try
            {
                callback(state);
            }
            catch (Exception error)
            {
                failure ??= ExceptionDispatchInfo.Capture(error);
            }
            OperationCompleted();
        });
    }
}
