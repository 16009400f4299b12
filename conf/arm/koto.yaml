# @package arm.koto
language: Koto
extension: koto
reserved: [and, as, await, break, catch, const, continue, debug, else, export, "false", finally, for, from, if, import,
           in, let, loop, match, not, "null", or, return, self, switch, then, throw, "true", try, until, while, yield]
rejects: throw a string
toolchain:
  install: [[cargo, install, koto_cli, --version, 0.16.1, --locked, --root, "{tools}"]]
  version: [["{tools}/bin/koto", --version]]
run: ["{tools}/bin/koto", "{main}"]
syntax:
  function: export {name} = |{params}| {body}
  tuple_value: ({items})
  imports: import '{module}' as {module}_module
  call: "{module}_module.{name}({args})"
  export: export {name} = {name}
  test: print '{returned}' + show({call}) + '{end}'
  program: |
    show = |value|
      match type value
        'String' then '{quote}' + value + '{quote}'
        'List' or 'Tuple' then '[' + value.iter().each(show).intersperse(',').to_string() + ']'
        'Map' then '\{' + iterator.flatten(value).each(show).intersperse(',').to_string() + '}'
        else '{value}'
patterns:
  trap: '^Error: '
  broken: "^Error: ('.*' not found|(insufficient|too many) arguments|expected callable|TODO|[Nn]ot implemented)"
  toolchain_error: "^thread '.*'.* panicked at |^Error: an unexpected error occurred"
  noise: ['(?s)\n--- /?derived_tests\.koto.*']
