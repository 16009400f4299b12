# @package arm.perl
language: Perl
extension: pl
defines: '\bsub\s+{name}\b'
types: {bool: boolean, int: integer, float: number, str: string, optional: "({} or undef)",
        list: "arrayref of {}", tuple: "arrayref [{}]", map: "hashref of {}"}
rejects: call `die`
toolchain:
  find:
    perl: perl
    library: ["{perl}", -MConfig, -e, "print $Config{privlibexp}"]
  version: [["{perl}", -e, "print qq(Perl $^V)"]]
  paths: ["{perl}", "{library}"]
  reads: [/usr/share/perl5]
env: {PERL_HASH_SEED: 0}
build: &build [[sh, -c, 'for file; do "$0" -c "$file" || exit; done', "{perl}", "{files}"]]
run: ["{perl}", "{arm}/driver.pl", "{start}"]
test: {build: *build, command: ["{perl}", "{file}"], after: ';print "\n{token}\n";', proof: "^{token}$"}
patterns: {memory: "^Out of memory", noise: ['^.* syntax OK\n'], toolchain_error: '^panic: \w+.* at \S+ line \d+',
           broken: "^(Undefined subroutine|Can't locate|Unimplemented|Too (few|many) arguments|Not a CODE reference)"}
