# A program of its own, so that tasks does not load these libraries each time it starts.
package_libraries = []
foreach name : ['libarchive', 'pugixml', 'yaml-cpp']
  package_libraries += dependency(name, include_type: 'system')
endforeach

package_reader = executable(
  'tasks-package',
  files(
    'cms.cpp',
    'cms_cases.cpp',
    'cms_solutions.cpp',
    'files.cpp',
    'glob.cpp',
    'kattis.cpp',
    'kattis_cases.cpp',
    'kattis_expectations.cpp',
    'kattis_groups.cpp',
    'kattis_submissions.cpp',
    'main.cpp',
    'polygon.cpp',
    'polygon_tests.cpp',
    'programs.cpp',
    'rule_table.cpp',
    'unpack.cpp',
    'xml.cpp',
    'yaml.cpp',
  ),
  dependencies: [host_headers, package_libraries],
  link_with: host_library,
  link_args: '-Wl,--gc-sections',
  cpp_pch: 'pch/packages_pch.hpp',
  override_options: in_batches,
  install: true,
  install_dir: get_option('libexecdir') / 'tasks',
)
