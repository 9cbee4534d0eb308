project('cpp-httplib', version: '0.20.0')

cpp_httplib_dep = declare_dependency(
  include_directories: include_directories('.', is_system: true),
)
