sdk_include = include_directories('include')
embed_samples = find_program('embed-samples')

hidden_symbols = ['-fvisibility=hidden']
export_entry_alone = ['-Wl,--version-script=' + meson.current_source_dir() / 'exports.map']

sdk_dep = declare_dependency(
  include_directories: sdk_include,
  compile_args: hidden_symbols,
  link_args: export_entry_alone + static_runtime + '-Wl,--gc-sections',
)

install_subdir('include/tasks', install_dir: get_option('includedir'))
install_subdir('templates', install_dir: sdk_dir)
install_data('exports.map', 'embed-samples', install_dir: sdk_dir)

# The package files find everything relative to themselves, so that the prefix can be moved.
realpath = find_program('realpath')
foreach package : [
  ['tasks-sdk.pc', pkgconfig_dir, '${pcfiledir}', 'tasks-sdk-uninstalled.pc'],
  ['tasks-sdk-config.cmake', cmake_dir, '${CMAKE_CURRENT_LIST_DIR}', 'tasks-sdkConfig.cmake'],
  ['tasks-sdk-config-version.cmake', cmake_dir, '${CMAKE_CURRENT_LIST_DIR}', 'tasks-sdkConfigVersion.cmake'],
]
  installed = {'version': meson.project_version(), 'runtime': ' '.join(runtime_for_plugins)}
  foreach name, place : {
    'bin': get_option('bindir'),
    'include': get_option('includedir'),
    'sdk': sdk_dir,
    'plugins': plugin_dir,
  }
    relative = run_command(realpath, '-ms', '--relative-to', prefix / package[1], prefix / place, check: true)
    installed += {name: package[2] / relative.stdout().strip()}
  endforeach
  configure_file(input: package[0] + '.in', output: package[0], configuration: installed, install_dir: package[1])

  # pkg-config and CMake both prefer this second name, which serves a build tree.
  configure_file(
    input: package[0] + '.in',
    output: package[3],
    configuration: {
      'version': meson.project_version(),
      'runtime': ' '.join(runtime_for_plugins),
      'bin': meson.project_build_root() / 'host',
      'include': meson.current_source_dir() / 'include',
      'sdk': meson.current_source_dir(),
      'plugins': meson.project_build_root() / 'plugins',
    },
  )
endforeach
