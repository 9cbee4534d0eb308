project('@id@', 'c', default_options: ['c_std=c99', 'optimization=2', 'debug=false'])

# tasks must be on the PATH. It knows where its SDK is, and where your plugins go.
tasks = find_program('tasks')
path = {}
foreach name : ['include', 'sdk', 'plugins']
  path += {name: run_command(tasks, 'paths', name, check: true).stdout().strip()}
endforeach

samples = custom_target(
  output: 'samples.c',
  depfile: 'samples.d',
  command: [path['sdk'] / 'embed-samples', meson.current_source_dir() / 'samples', '@OUTPUT@', '@DEPFILE@'],
)

plugin = shared_library(
  '@id@',
  ['plugin.c', samples],
  name_prefix: '',
  c_args: '-I' + path['include'],
  dependencies: meson.get_compiler('c').find_library('m'),
  gnu_symbol_visibility: 'hidden',
  link_args: [
    '-Wl,--version-script=' + path['sdk'] / 'exports.map',
    '-Wl,--gc-sections',
  ],
  install: true,
  install_dir: path['plugins'],
)

test('check', tasks, args: ['check', plugin.full_path()], depends: plugin, verbose: true, timeout: 0)
