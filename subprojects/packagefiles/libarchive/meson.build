project('libarchive', 'c', version: '3.7.7')

# libarchive probes the system at length, so its own build is used. It needs CMake and zlib.
library = custom_target(
  output: 'libarchive.a',
  command: [
    'sh',
    files('build-static.sh'),
    find_program('cmake'),
    meson.current_source_dir(),
    '@PRIVATE_DIR@',
    '@OUTPUT@',
  ],
)

libarchive_dep = declare_dependency(
  include_directories: include_directories('libarchive', is_system: true),
  link_with: library,
  dependencies: dependency('zlib'),
)
