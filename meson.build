project(
  'tasks',
  'c',
  'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: [
    'optimization=2',
    'debug=false',
    'c_std=c99',
    'cpp_std=c++20',
    'warning_level=3',
  ],
)

cpp = meson.get_compiler('cpp')
add_project_arguments('-Wshadow', '-ffunction-sections', '-fdata-sections', language: ['c', 'cpp'])

prefix = get_option('prefix')
plugin_dir = get_option('libdir') / 'tasks/plugins'
sdk_dir = get_option('datadir') / 'tasks'
pkgconfig_dir = get_option('libdir') / 'pkgconfig'
cmake_dir = get_option('libdir') / 'cmake/tasks-sdk'

# Loading a shared libstdc++ is most of a small program's run time. Sanitizers need the shared one.
sanitized = get_option('b_sanitize') != 'none'
static_runtime = sanitized ? [] : ['-static-libstdc++', '-static-libgcc']

json_dep = dependency('nlohmann_json', version: '>=3.11', include_type: 'system')

subdir('sdk')
subdir('host')
subdir('plugins')
if get_option('tests')
  subdir('tests')
endif
