# spdlog and fmt are compiled in from their headers: loading them as shared libraries takes longer
# than all else that `tasks run` does.
host_libraries = [
  dependency('boost', include_type: 'system'),
  dependency('CLI11', version: '>=2.1', include_type: 'system'),
  dependency('dl'),
  dependency('threads'),
  json_dep,
]
foreach name : ['fmt', 'spdlog']
  found = dependency(name, include_type: 'system')
  if found.type_name() == 'pkgconfig'
    # Its flags would select the shared library.
    found = declare_dependency(compile_args: '-idirafter' + found.get_variable('includedir'))
  endif
  host_libraries += found
endforeach

configure_file(
  input: 'config.hpp.in',
  output: 'config.hpp',
  configuration: {
    'version': meson.project_version(),
    'compiler': cpp.get_id() + ' ' + cpp.version(),
    'sanitized': sanitized.to_string(),
    'bin_dir': prefix / get_option('bindir'),
    'plugin_dir': prefix / plugin_dir,
    'include_dir': prefix / get_option('includedir'),
    'sdk_dir': prefix / sdk_dir,
    'pkgconfig_dir': prefix / pkgconfig_dir,
    'cmake_dir': prefix / cmake_dir,
  },
)
# This tells the executable that it is in a build tree.
configure_file(
  input: 'uninstalled-sdk.in',
  output: 'uninstalled-sdk',
  configuration: {'sdk': meson.project_source_root() / 'sdk'},
)

host_headers = declare_dependency(
  include_directories: [include_directories('.'), sdk_include],
  compile_args: ['-DFMT_HEADER_ONLY', '-DSPDLOG_FMT_EXTERNAL'],
  dependencies: host_libraries,
)

# Most of the time of a short `tasks run` goes on mapping code into memory. So the host is optimised
# for size, but for the scanner, and the code that `run` needs is linked side by side.
scanner = static_library('scanner', 'plugin/scan.cpp', 'plugin/scan_avx2.cpp', include_directories: sdk_include)
run_sources = files(
  'base/descriptor.cpp',
  'base/files.cpp',
  'base/format.cpp',
  'base/log.cpp',
  'base/signals.cpp',
  'base/terminal.cpp',
  'base/text.cpp',
  'base/units.cpp',
  'problems/catalog.cpp',
  'plugin/elf.cpp',
  'base/layout.cpp',
  'model/problem.cpp',
  'plugin/plugin.cpp',
  'commands/run.cpp',
  'commands/shared/single.cpp',
  'process/job_state.cpp',
  'plugin/call.cpp',
  'process/child.cpp',
  'process/descendants.cpp',
  'process/launch.cpp',
  'process/once.cpp',
  'plugin/library.cpp',
  'process/stack.cpp',
  'cli/cli.cpp',
  'cli/definition.cpp',
)
other_sources = files(
  'bench/timed_solution.cpp',
  'bench/bench_case.cpp',
  'bench/workload.cpp',
  'cli/completion.cpp',
  'cli/grammar.cpp',
  'cli/help.cpp',
  'commands/bench.cpp',
  'commands/call.cpp',
  'commands/check.cpp',
  'commands/explain.cpp',
  'commands/gen.cpp',
  'commands/info.cpp',
  'commands/list.cpp',
  'commands/new.cpp',
  'commands/paths.cpp',
  'commands/print.cpp',
  'commands/report.cpp',
  'commands/shared/report_writer.cpp',
  'commands/shared/setup.cpp',
  'commands/stress.cpp',
  'commands/test.cpp',
  'commands/validate.cpp',
  'judge/batch.cpp',
  'problems/case_folder.cpp',
  'judge/compare.cpp',
  'conformance/rules.cpp',
  'judge/limits.cpp',
  'stress/runner.cpp',
  'conformance/checks.cpp',
  'stress/search.cpp',
  'judge/evaluator.cpp',
  'problems/case_names.cpp',
  'stress/shrink.cpp',
  'report/analysis.cpp',
  'report/csv.cpp',
  'report/documents.cpp',
  'report/json.cpp',
  'report/junit.cpp',
  'report/pictures_svg.cpp',
  'report/pictures_text.cpp',
  'report/plots.cpp',
  'report/problem_json.cpp',
  'model/results.cpp',
  'report/table.cpp',
  'report/tables.cpp',
  'report/stress_failure.cpp',
  'report/verdict_lines.cpp',
  'process/channel.cpp',
  'process/cores.cpp',
  'process/run_result.cpp',
  'process/worker_executor.cpp',
  'model/schedule.cpp',
  'process/serve.cpp',
  'process/worker.cpp',
  'stats/growth.cpp',
  'stats/summary.cpp',
)

host_library = static_library(
  'host',
  run_sources + other_sources,
  dependencies: host_headers,
  cpp_pch: 'pch/host_pch.hpp',
  override_options: get_option('optimization') in ['0', 'g'] ? [] : ['optimization=s'],
)
host_dep = declare_dependency(link_whole: [scanner, host_library], dependencies: host_headers)

tasks = executable(
  'tasks',
  'main.cpp',
  'lazy_libm.cpp',
  dependencies: host_dep,
  link_args: static_runtime + ['-Wl,--gc-sections', '-Wl,-z,now,-z,noseparate-code'] + (get_option('b_pie') ? [] : ['-no-pie']),
  install: true,
)

data_dir = get_option('datadir')
manual_and_completions = []
foreach output, how : {
  'tasks.1': [['--internal-manual'], get_option('mandir') / 'man1'],
  'tasks.bash': [['completion', 'bash'], data_dir / 'bash-completion/completions'],
  '_tasks': [['completion', 'zsh'], data_dir / 'zsh/site-functions'],
  'tasks.fish': [['completion', 'fish'], data_dir / 'fish/vendor_completions.d'],
}
  manual_and_completions += custom_target(
    output: output,
    command: [tasks, how[0]],
    capture: true,
    install: true,
    install_dir: how[1],
  )
endforeach
