project('pugixml', 'cpp', version: '1.13')

pugixml_dep = declare_dependency(
  include_directories: include_directories('src', is_system: true),
  link_with: static_library('pugixml', 'src/pugixml.cpp'),
)
