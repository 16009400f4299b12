# @package arm.csharp
language: "C#"
extension: cs
tags: [csharp]
# A type, the name, parameters and the start of a body.
defines: '[\w>\])?](?<!return)(?<!=>)[ \t]+(?i:{name})\s*\([^{};]*\)\s*(//.*\s*)?(\{|=>)'
names: pascal
types:
  bool: bool
  int: long
  float: double
  str: string
  list: List<{}>
  tuple: ({})
  map: Dictionary<string, {}>
  optional: "{}?"
rejects: throw an exception
toolchain:
  install:
    - ["{conda}", "{tools}", dotnet-sdk==10.0.401, dotnet-runtime==10.0.12, openssl=3] # The compiler hashes with OpenSSL.
    - [ln, -s, lib/dotnet/dotnet, "{tools}/dotnet"]
  find:
    dotnet: "{tools}/dotnet"
    sdk: "{dotnet}/../sdk/10.*"
    compiler: "{sdk}/Roslyn/bincore"
    pack: "{dotnet}/../packs/Microsoft.NETCore.App.Ref/10.*"
    # Compiled once from arms/csharp/*.cs: all that two candidates share, and neither may write to it.
    driver: ["{python}", -I, "{arm}/prepare.py", "{tools}", "{dotnet}", "{compiler}", "{pack}"]
  version: [[sh, -c, 'echo ".NET SDK $(basename "$0")"', "{sdk}"]]
  paths: ["{dotnet}", "{dotnet}/../host", "{dotnet}/../shared/Microsoft.NETCore.App", "{compiler}", "{pack}", "{driver}",
          "{tools}/lib/libicu*.so"] # Normalisation, case and the order of text come from ICU, as in a new project.
  reads: ["{tools}/lib/*.so*", /proc/self] # The runtime finds its stack in /proc/self/maps.
  hint: "`toolchain.home` is the folder that holds `dotnet` and `sdk/10.*`, as DOTNET_ROOT does."
env:
  DOTNET_CLI_TELEMETRY_OPTOUT: 1
  DOTNET_EnableDiagnostics: 0 # It would open a socket.
  DOTNET_EnableWriteXorExecute: 0 # It would map a file far larger than the limit on files.
  DOTNET_PROCESSOR_COUNT: 1
  DOTNET_gcConcurrent: 0
  DOTNET_GCgen0size: "0x4000000"
  DOTNET_TieredPGO: 0
  LD_LIBRARY_PATH: "{tools}/lib"
  OPENSSL_CONF: /dev/null
build: [["{dotnet}", "{driver}/coldpass.dll", build, "{compiler}", "{pack}", "{token}", "{files}"]]
run: ["{dotnet}", "{driver}/coldpass.dll", call, "{start}"]
test:
  before: "// {token}"
  build: [["{dotnet}", "{driver}/coldpass.dll", build, "{compiler}", "{pack}", "{token}", "{files}"]]
  command: ["{dotnet}", "{driver}/coldpass.dll", test, "{token}"]
  proof: "^{token}$"
  stdout: false
patterns:
  memory: '^(Unhandled exception\. )?System\.OutOfMemoryException|^Out of memory\.'
  runtime_error: '^System\.[\w.]+Exception: '
  # The driver marks what the candidate threw itself.
  rejection: '\A\[thrown\] \S+: (.*(?:\n(?!   at ).*)*)'
  broken: |-
    (?x) \A(?:\[thrown\]\ )?(?:System\.(?:NotImplemented|Missing(?:Method|Member|Field)|DllNotFound|EntryPointNotFound)Exception:
      |Microsoft\.CSharp\.RuntimeBinder\.RuntimeBinderException:\ (?!Cannot\ perform\ runtime\ binding\ on\ a\ null)
      |\S+:\ (?:(?i:not\ (?:yet\ )?implemented|unimplemented)|TODO)\b)
  # A frame of the compiler in a crash, or code that it wrote and the runtime refuses.
  toolchain_error: '^   at Microsoft\.CodeAnalysis\.|^(\[thrown\] )?System\.InvalidProgramException: Common Language Runtime'
  parameter: '(\w+)\s*(?:=.*)?$'
  noise: ['(?s)(?<=^Stack overflow\.)\n.*', '\A\[thrown\] ']
  error_class: '\bCS\d{4}\b|Stack overflow|(?m:^)(?:\w+\.)*(\w+Exception)(?=: )'
constructs:
  guard clause: '(?m)^(?:(?!//).)*(?:\bif\s*\(.*\)\s*(?://.*\s*)?\{?\s*(?://.*\s*)?throw\b|[?:]\s*throw\b|\.ThrowIf\w*\()'
