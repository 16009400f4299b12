# Compile a candidate to ES modules: `compile.sh TSC TYPES FILE...`.
tsc=$1
types=$2
shift 2
set -- --strict --target es2025 --lib esnext --module preserve --moduleDetection force \
    --rewriteRelativeImportExtensions --skipLibCheck --singleThreaded --pretty false "$@"

# Node's declarations take longer to read than all else, so they are read only for code that does not compile without.
"$tsc" "${0%/*}/globals.d.ts" "$@" >/dev/null 2>&1 || exec "$tsc" --typeRoots "$types" --types node "$@"
