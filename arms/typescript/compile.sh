# Compile a candidate to ES modules: `compile.sh TSC TYPES FILE...`.
tsc=$1
types=$2
shift 2
set -- --strict --target es2025 --lib esnext --module preserve --moduleDetection force \
    --rewriteRelativeImportExtensions --skipLibCheck --singleThreaded --pretty false "$@"

# Node's declarations take longer to read than all else, so they are read only for code that does not compile without.
said=$("$tsc" "${0%/*}/globals.d.ts" "$@" 2>&1) && exit
status=$?
# No declaration cures a syntax error, a wrong operand, a possible null or a function that is defined twice.
incurable='error TS(1[01][0-9][0-9]|2323|2365|2367|2393|2531|2532|1804[78]):'
if [ "$status" -gt 2 ] || [ -z "$said" ] || printf '%s\n' "$said" | grep -qvE "$incurable|^ "; then
    exec "$tsc" --typeRoots "$types" --types node "$@"
fi
printf '%s\n' "$said"
exit "$status"
