# A program of its own, so that tasks does not load these libraries each time it starts.
package_libraries = []
foreach name : ['libarchive', 'pugixml', 'yaml-cpp']
  package_libraries += dependency(name, include_type: 'system')
endforeach

package_reader = executable(
  'tasks-package',
  files(
    'cms/cases.cpp',
    'cms/cms.cpp',
    'cms/python2.cpp',
    'cms/solutions.cpp',
    'kattis/cases.cpp',
    'kattis/expectations.cpp',
    'kattis/groups.cpp',
    'kattis/kattis.cpp',
    'kattis/submissions.cpp',
    'main.cpp',
    'pack.cpp',
    'polygon/polygon.cpp',
    'polygon/tests.cpp',
    'polygon/xml.cpp',
    'read.cpp',
    'shared/files.cpp',
    'shared/glob.cpp',
    'shared/programs.cpp',
    'shared/yaml.cpp',
    'unpack.cpp',
  ),
  dependencies: [host_headers, package_libraries],
  link_with: host_library,
  link_args: '-Wl,--gc-sections',
  cpp_pch: 'pch/packages_pch.hpp',
  override_options: in_batches,
  install: true,
  install_dir: get_option('libexecdir') / 'tasks',
)
