{
  flip_flag(flag):: !flag,
  flip_sign(n):: -n,
  in_guillemets(text):: '«' + text + '»',
  only_positive(n):: if n <= 0 then error 'not positive' else n,
  print_and_return(n):: n,
  depth_of(n):: if n == 0 then 0 else 1 + self.depth_of(n - 1),
}
