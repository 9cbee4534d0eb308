project('@id@', 'cpp', default_options: ['cpp_std=gnu++20', 'optimization=2', 'debug=false'])

# tasks must be on the PATH. It knows where its SDK is, and where your plugins go.
tasks = find_program('tasks')
path = {}
foreach name : ['include', 'sdk', 'plugins']
  path += {name: run_command(tasks, 'paths', name, check: true).stdout().strip()}
endforeach

samples = custom_target(
  output: 'samples.cpp',
  depfile: 'samples.d',
  command: [path['sdk'] / 'embed-samples', meson.current_source_dir() / 'samples', '@OUTPUT@', '@DEPFILE@'],
)

# A plugin loads sooner with a C++ runtime of its own, where the system has a static one.
runtime = ['-static-libstdc++', '-static-libgcc']
if get_option('b_sanitize') != 'none' or not meson.get_compiler('cpp').links('int main() { throw 1; }', args: runtime)
  runtime = []
endif

plugin = shared_library(
  '@id@',
  ['plugin.cpp', samples],
  name_prefix: '',
  cpp_args: '-I' + path['include'],
  gnu_symbol_visibility: 'hidden',
  link_args: [
    '-Wl,--version-script=' + path['sdk'] / 'exports.map',
    '-Wl,--gc-sections',
  ] + runtime,
  install: true,
  install_dir: path['plugins'],
)

test('check', tasks, args: ['check', plugin.full_path()], depends: plugin, verbose: true, timeout: 0)
