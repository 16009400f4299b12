# @package arm.vera
language: Vera
extension: vera
defines: '\bfn[ \t]+{name}\b'
names: lower # A function cannot begin with a capital.
types:
  bool: Bool
  int: Int
  float: Float64
  str: String
  list: Array<{}>
  tuple: Tuple<{}>
  map: Map<String, {}>
  optional: Option<{}>
# Vera compiles no function that puts an Array into a Map.
lacks: ["map[list]"]
rejects: let a `requires` clause fail
card:
  core: [Functions, Slots, Expressions]
toolchain:
  # Without z3. Contracts are checked as the code runs, as by `vera run`, so no verdict waits on a solver's clock.
  install:
    - ["{pip}", install, --quiet, --no-deps, --only-binary, ":all:", --target, "{tools}",
       veralang==0.2.5, lark==1.3.1, wasmtime==51.0.0]
  find:
    stdlib: ["{python}", -I, -S, -c, "import os; print(os.path.dirname(os.__file__))"]
  version:
    - ["{python}", -ISB, -c, "import sys; sys.path[:0] = sys.argv[1:]; import vera; print('vera', vera.__version__)", "{tools}"]
  paths: ["{tools}/vera", "{tools}/lark", "{tools}/wasmtime"]
  exclude: ["{stdlib}/*-packages"]
  reads: ["{python}", "{stdlib}/.."]
  hint: A toolchain of your own is a folder that holds the packages vera, lark and wasmtime, as `pip install --target` makes.
env: {PYTHONPATH: "{arm}:{tools}", PYTHONHASHSEED: 0, PYTHONUTF8: 1, RAYON_NUM_THREADS: 1}
warm: ["{python}", -SPB, "{arm}/driver.py"]
build: [["{python}", -SPB, "{arm}/driver.py", build]]
run: ["{python}", -SPB, "{arm}/driver.py", call, "{start}"]
test:
  before: "-- {token}"
  build: [["{python}", -SPB, "{arm}/driver.py", build-tests, "{file}", "{token}"]]
  command: ["{python}", -SPB, "{arm}/driver.py", test, "{token}"]
  proof: "^{token}$"
patterns:
  memory: '^Error: Heap exhausted|^MemoryError\b|^memory allocation of \d+ bytes failed'
  runtime_error: '^Error: (?!Assertion failed)'
  error_class: '\bE\d{3}\b'
  # The last is a parameter's own type: the trap has no frame of the candidate's.
  rejection: '\A(?:Error: (?:Pre|Post)condition violation.*\n(.*)|Error: Assertion failed(.*)|Err\((.*)|Error: Negative value bound into a (@Nat) slot\n(?!Source))'
  # A parameter has no name but its slot.
  parameter: '^@\w+'
  broken: '(?x) ^(?:Err\(|Error:\ [^\n"]*)"?(?:(?i:not\ (?:yet\ )?implemented|unimplemented)|TODO)\b'
  # Each of these comes after the type check has passed. E613 and E614, an unmet ability and a hole, are the candidate's.
  toolchain_error: |-
    (?x) ^Function\ '\w+'\ was\ declared\ but\ dropped.*\n+Reason:\ (?!\[E61[34]\])
    | ^\[E6(?!13|14)\d\d\]\ Error
    | ^Vera\ compiled\ this\ to\ invalid\ WebAssembly
    | ^Internal\ compiler\ error:
constructs:
  requires: '(?m)^(?:(?!--).)*\brequires\s*\((?!\s*true\s*\))'
  ensures: '(?m)^(?:(?!--).)*\bensures\s*\((?!\s*true\s*\))'
# Its types, keywords and builtins, which no record or function may redefine.
reserved: [Array, Bool, Byte, Decimal, Float64, Future, HtmlNode, Int, Json, Map, MdBlock, MdInline, Nat, Never, Option,
           Ordering, Request, Response, Result, Set, String, Tuple, Unit, UrlParts,
           ability, abs, acos, apply_fn, array_all, array_any, array_append, array_concat, array_filter, array_find,
           array_flatten, array_fold, array_length, array_map, array_mapi, array_range, array_reverse, array_slice,
           array_sort_by, asin, assert, assume, async, atan, atan2, await, base64_decode, base64_decode_bytes,
           base64_encode, base64_encode_bytes, bool_to_string, byte_to_int, byte_to_string, bytes_to_string, ceil,
           char_to_lower, char_to_upper, clamp, compare, cos, data, decimal_abs, decimal_add, decimal_compare,
           decimal_div, decimal_eq, decimal_from_float, decimal_from_int, decimal_from_string, decimal_mul, decimal_neg,
           decimal_round, decimal_sub, decimal_to_float, decimal_to_string, decreases, e, effect, effects, else,
           ensures, eq, exists, "false", float_clamp, float_is_infinite, float_is_nan, float_to_int, float_to_string,
           floor, fn, forall, hash, html_attr, html_parse, html_query, html_text, html_to_string, if, import, in,
           infinity, int_to_byte, int_to_float, int_to_nat, int_to_string, invariant, is_alpha, is_alphanumeric,
           is_digit, is_lower, is_upper, is_whitespace, json_array_get, json_array_length, json_as_array, json_as_bool,
           json_as_int, json_as_number, json_as_object, json_as_string, json_get, json_get_array, json_get_bool,
           json_get_int, json_get_number, json_get_string, json_has_field, json_keys, json_parse, json_stringify,
           json_type, let, log, log10, log2, map_contains, map_get, map_insert, map_keys, map_new, map_remove, map_size,
           map_values, match, max, md_extract_code_blocks, md_has_code_block, md_has_heading, md_parse, md_render, min,
           module, nan, nat_to_int, nat_to_string, new, old, op, option_and_then, option_map, option_unwrap_or,
           parse_bool, parse_float64, parse_int, parse_nat, pi, pow, private, public, pure, regex_find, regex_find_all,
           regex_match, regex_replace, requires, result, result_map, result_unwrap_or, resume, round, set_add,
           set_contains, set_new, set_remove, set_size, set_to_array, show, sign, sin, sqrt, string_char_code,
           string_chars, string_concat, string_contains, string_ends_with, string_from_char_code, string_index_of,
           string_join, string_length, string_lines, string_lower, string_pad_end, string_pad_start, string_repeat,
           string_replace, string_reverse, string_slice, string_split, string_starts_with, string_strip,
           string_to_bytes, string_trim_end, string_trim_start, string_upper, string_words, tan, then, to_string,
           "true", type, url_decode, url_encode, url_join, url_parse, where, with]
