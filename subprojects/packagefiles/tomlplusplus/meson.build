project('tomlplusplus', version: '3.3.0')

tomlplusplus_dep = declare_dependency(
  include_directories: include_directories('include', is_system: true),
)
