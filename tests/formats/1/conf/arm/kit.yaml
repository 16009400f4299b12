# @package arm.kit
language: Kit
card: {core: [Rules]}
toolchain:
  version: [[cat, "{framework}/VERSION"]]
project:
  framework: "{project}/kit"
  programs:
    kit: [sh, "{framework}/kit.sh", "{framework}"]
  protect: [runner.sh]
