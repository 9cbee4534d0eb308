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

host_sources = files(
  'base/descriptor.cpp',
  'base/format.cpp',
  'base/hash.cpp',
  'base/layout.cpp',
  'base/log.cpp',
  'base/position.cpp',
  'base/read_file.cpp',
  'base/scratch_folder.cpp',
  'base/shell_words.cpp',
  'base/signals.cpp',
  'base/terminal.cpp',
  'base/text.cpp',
  'base/units.cpp',
  'base/write_file.cpp',
  'bench/bench_case.cpp',
  'bench/sizes.cpp',
  'bench/timed_solution.cpp',
  'bench/workload.cpp',
  'cli/cli.cpp',
  'cli/completion.cpp',
  'cli/definition.cpp',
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
  'commands/run.cpp',
  'commands/shared/batch.cpp',
  'commands/shared/console.cpp',
  'commands/shared/outputs.cpp',
  'commands/shared/overrides.cpp',
  'commands/shared/report_writer.cpp',
  'commands/shared/single.cpp',
  'commands/stress.cpp',
  'commands/test.cpp',
  'commands/validate.cpp',
  'conformance/checks.cpp',
  'conformance/rules.cpp',
  'judge/batch.cpp',
  'judge/checker.cpp',
  'judge/compare.cpp',
  'judge/evaluator.cpp',
  'judge/failure.cpp',
  'judge/inputs.cpp',
  'judge/limits.cpp',
  'judge/read_case.cpp',
  'judge/screening.cpp',
  'judge/timed_runs.cpp',
  'judge/tolerance.cpp',
  'model/merge.cpp',
  'model/problem.cpp',
  'model/results.cpp',
  'model/schedule.cpp',
  'model/this_run.cpp',
  'plugin/call.cpp',
  'plugin/caller.cpp',
  'plugin/description.cpp',
  'plugin/elf.cpp',
  'plugin/library.cpp',
  'plugin/loops.cpp',
  'plugin/plugin.cpp',
  'plugin/scan.cpp',
  'plugin/scan_avx2.cpp',
  'problems/case_folder.cpp',
  'problems/case_leftovers.cpp',
  'problems/case_names.cpp',
  'problems/case_pairing.cpp',
  'problems/case_search.cpp',
  'problems/catalog.cpp',
  'problems/command_line.cpp',
  'problems/file_kinds.cpp',
  'problems/plugin_problem.cpp',
  'process/channel.cpp',
  'process/child.cpp',
  'process/cores.cpp',
  'process/cpu_quota.cpp',
  'process/descendants.cpp',
  'process/exec_command.cpp',
  'process/exit.cpp',
  'process/fork_executor.cpp',
  'process/fork_library.cpp',
  'process/in_process.cpp',
  'process/job_state.cpp',
  'process/run_result.cpp',
  'process/serve.cpp',
  'process/stack.cpp',
  'process/worker.cpp',
  'process/worker_executor.cpp',
  'report/analysis.cpp',
  'report/csv.cpp',
  'report/documents.cpp',
  'report/forms.cpp',
  'report/json.cpp',
  'report/junit.cpp',
  'report/pictures_svg.cpp',
  'report/pictures_text.cpp',
  'report/plots.cpp',
  'report/problem_json.cpp',
  'report/problem_text.cpp',
  'report/stress_failure.cpp',
  'report/table.cpp',
  'report/tables.cpp',
  'report/text_table.cpp',
  'report/verdicts.cpp',
  'stats/growth.cpp',
  'stats/summary.cpp',
  'stress/runner.cpp',
  'stress/save.cpp',
  'stress/search.cpp',
  'stress/shrink.cpp',
)

host_library = static_library('host', host_sources, dependencies: host_headers, cpp_pch: 'pch/host_pch.hpp')
host_dep = declare_dependency(link_whole: host_library, dependencies: host_headers)

tasks = executable(
  'tasks',
  'main.cpp',
  dependencies: host_dep,
  link_args: static_runtime + '-Wl,--gc-sections',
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
