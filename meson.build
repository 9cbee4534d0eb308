project(
  'tasks',
  'c',
  'cpp',
  version: '0.3.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: [
    'optimization=2',
    'debug=false',
    'b_pie=true',
    'c_std=c99',
    'cpp_std=c++20',
    'warning_level=3',
  ],
)

cpp = meson.get_compiler('cpp')
add_project_arguments('-Wshadow', '-ffunction-sections', '-fdata-sections', language: ['c', 'cpp'])

# The hardening that a distribution would add. Fortified calls need the optimiser.
hardening = ['-fstack-protector-strong', '-fstack-clash-protection']
if get_option('optimization') not in ['0', 'plain']
  hardening += ['-U_FORTIFY_SOURCE', '-D_FORTIFY_SOURCE=2']
endif
add_project_arguments(cpp.get_supported_arguments(hardening), language: ['c', 'cpp'])
add_project_link_arguments('-Wl,-z,relro,-z,now', language: ['c', 'cpp'])

prefix = get_option('prefix')
private_dir = get_option('libdir') / 'tasks'
plugin_dir = private_dir / 'plugins'
sdk_dir = get_option('datadir') / 'tasks'
pkgconfig_dir = get_option('libdir') / 'pkgconfig'
cmake_dir = get_option('libdir') / 'cmake/tasks-sdk'

# Loading a shared libstdc++ is most of a small program's run time. Sanitizers need the shared one,
# and some systems do not install the static one.
sanitized = get_option('b_sanitize') != 'none'
static_flags = ['-static-libstdc++', '-static-libgcc']
has_static_runtime = cpp.links('int main() { throw 1; }', args: static_flags, name: 'static C++ runtime')
runtime_for_plugins = has_static_runtime ? static_flags : []
static_runtime = sanitized ? [] : runtime_for_plugins

# Most of the work for a source is in the same headers. Meson's own option would reach the wraps too.
in_batches = get_option('one_by_one') ? [] : ['unity=on', 'unity_size=32']

json_dep = dependency('nlohmann_json', version: '>=3.11', include_type: 'system')

subdir('sdk')
subdir('host')
subdir('plugins')

product = [tasks, warm_start, package_reader, listener, manual_and_completions]
foreach id, plugin : bundled_plugins
  product += plugin
endforeach
alias_target('product', product)

if get_option('tests')
  subdir('tests')
endif
