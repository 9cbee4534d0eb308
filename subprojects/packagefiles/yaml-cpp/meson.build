project('yaml-cpp', 'cpp', version: '0.7.0', default_options: ['warning_level=0', 'werror=false'])

headers = include_directories('include', is_system: true)
sources = run_command('sh', '-c', 'ls src/*.cpp', check: true).stdout().split()

yaml_cpp_dep = declare_dependency(
  include_directories: headers,
  link_with: static_library('yaml-cpp', sources, include_directories: headers),
)
