# A program of its own, so that nothing else loads a library for HTTP.
listener = executable(
  'tasks-listen',
  files('main.cpp', 'message.cpp', 'problem_files.cpp'),
  dependencies: [host_headers, dependency('cpp-httplib', include_type: 'system')],
  link_with: host_library,
  link_args: '-Wl,--gc-sections',
  override_options: in_batches + 'optimization=1',
  install: true,
  install_dir: get_option('libexecdir') / 'tasks',
)
