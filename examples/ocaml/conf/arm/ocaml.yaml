# @package arm.ocaml
language: OCaml
extension: ml
rejects: raise an exception
run: [ocaml, -w, -a, "{main}"]
types:
  bool: bool
  int: int
  float: float
  str: string
  list: "{} list"
  tuple: ({items| * })
  map: (string * {}) list
  optional: "{} option"
  record: "{}"
syntax:
  comment: (* {text} *)
  function: "let {name} {params| } : {returns} = {body}"
  param: "({name} : {type})"
  record_type: type {name} = { {fields|; } }
  lower_type_names: true
  call: "{name} {args| }"
  int_value: ({digits})
  float_value: ({digits})
  list_value: "[{items|; }]"
  tuple_value: ({items})
  map_value: "[{entries|; }]"
  entry: ({key}, {value})
  record_value: "({ {fields|; } } : {type})"
  field: "{name} = {value}"
  none: None
  some: (Some {value})
  test: |
    let () = print_endline (match {call} with
      | result -> "{returned}" ^ {shown} ^ "{end}"
      | exception error -> "{raised}" ^ Printexc.to_string error ^ "{end}")
  show:
    join: ({parts| ^ })
    bool: string_of_bool {value}
    int: string_of_int {value}
    float: Printf.sprintf "%.17g" {value}
    str: "{value}"
    list: String.concat "" (List.map (fun {item} -> {shown}) {value})
    tuple: (let {items} = {value} in {shown})
    map: String.concat "" (List.map (fun ({key}, {item}) -> {shown}) {value})
    optional: (match {value} with None -> "null" | Some {item} -> {shown})
    field: "({value} : {type}).{name}"
patterns:
  compile_error: '^Error: '
  broken: '^(Stack overflow|Failure\("(TODO|not implemented))'
