let flip_flag flag = not flag
let flip_sign n = -n
let in_guillemets text = "«" ^ text ^ "»"
let only_positive n = if n <= 0 then invalid_arg "not positive" else n

let print_and_return n =
  print_string {|{"value": 0}|};
  n

let rec depth_of n = if n = 0 then 0 else 1 + depth_of (n - 1)
