# @package arm.jsonnet
language: Jsonnet
extension: jsonnet
reserved: [assert, else, error, "false", for, function, if, import, in, local, "null", self, std, super, then, "true"]
rejects: use `error`
toolchain:
  version: [[jsonnet, --version]]
run: [jsonnet, --string, --max-stack, 10000, "{main}"]
syntax:
  comment: // {text}
  function: "{name}({params}):: {body},"
  file: |
    {
      {definitions}
    }
  escape: \u%04x
  call: (import '{file}').{name}({args})
  program: |
    local json(value) =
      local text = std.toString([value]);
      std.substr(text, 1, std.length(text) - 2);
  test: "'{returned}' + json({call}) + '{end}'"
  calls_per_program: 1
patterns:
  compile_error: '^STATIC ERROR'
  trap: '^RUNTIME ERROR'
  broken: '^RUNTIME ERROR: (field does not exist|max stack frames|too many args|function parameter \w+ not bound|TODO)'
  noise: ['\n\t(derived_tests|std)\.jsonnet.*']
