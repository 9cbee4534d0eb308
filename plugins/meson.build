# A problem is a folder, with its samples in samples/, and a line here.
problems = {
  'cifre13': ['plugin.cpp', 'fast.cpp', 'reference.cpp', 'inputs.cpp', 'explain.cpp'],
  'othello': ['plugin.cpp', 'fast.cpp', 'reference.cpp', 'inputs.cpp', 'explain.cpp'],
  'puzzle': ['plugin.cpp', 'fast.cpp', 'reference.cpp', 'inputs.cpp', 'explain.cpp'],
}

fs = import('fs')
bundled_plugins = {}
foreach id, names : problems
  sources = []
  foreach name : names
    sources += id / name
  endforeach
  if fs.is_dir(id / 'samples')
    sources += custom_target(
      output: id + '-samples.c',
      depfile: id + '-samples.d',
      command: [embed_samples, meson.current_source_dir() / id / 'samples', '@OUTPUT@', '@DEPFILE@'],
    )
  endif
  bundled_plugins += {
    id: shared_library(
      id,
      sources,
      name_prefix: '',
      dependencies: sdk_dep,
      install: true,
      install_dir: plugin_dir,
    ),
  }
endforeach
