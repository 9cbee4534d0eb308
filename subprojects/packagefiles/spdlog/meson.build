project('spdlog', version: '1.10.0')

spdlog_dep = declare_dependency(
  include_directories: include_directories('include', is_system: true),
)
