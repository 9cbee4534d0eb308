subdir('fixtures')

configure_file(
  input: 'support/places.hpp.in',
  output: 'places.hpp',
  configuration: {
    'source': meson.project_source_root(),
    'build': meson.project_build_root(),
  },
)

# Some tests call the host's code, which then looks for the SDK from here.
configure_file(
  input: '../host/uninstalled-sdk.in',
  output: 'uninstalled-sdk',
  configuration: {'sdk': meson.project_source_root() / 'sdk'},
)

# Debian's doctest has no pkg-config file.
doctest_dep = cpp.has_header('doctest/doctest.h') ? declare_dependency() : dependency('doctest', include_type: 'system')

sandbox = static_library('sandbox', 'support/sandbox.cpp', dependencies: host_headers, build_by_default: false)

tests = executable(
  'tests',
  'main.cpp',
  'support/shell.cpp',
  'support/skip.cpp',
  'unit/bench.cpp',
  'unit/builder.cpp',
  'unit/cache.cpp',
  'unit/case_folder.cpp',
  'unit/child.cpp',
  'unit/compare.cpp',
  'unit/cpu_quota.cpp',
  'unit/dialogue.cpp',
  'unit/evaluator.cpp',
  'unit/file_text.cpp',
  'unit/gen.cpp',
  'unit/item_cuts.cpp',
  'unit/joined_units.cpp',
  'unit/layers.cpp',
  'unit/points.cpp',
  'unit/problems.cpp',
  'unit/protocols.cpp',
  'unit/random.cpp',
  'unit/reader.cpp',
  'unit/scan.cpp',
  'unit/scoring.cpp',
  'unit/shrink.cpp',
  'unit/small_types.cpp',
  'unit/stats.cpp',
  'unit/structure.cpp',
  'unit/text.cpp',
  'unit/writer.cpp',
  'e2e/agreement.cpp',
  'e2e/audit.cpp',
  'e2e/bench.cpp',
  'e2e/blame.cpp',
  'e2e/builds.cpp',
  'e2e/cases.cpp',
  'e2e/check.cpp',
  'e2e/checkers.cpp',
  'e2e/cms.cpp',
  'e2e/collections.cpp',
  'e2e/command_words.cpp',
  'e2e/commands.cpp',
  'e2e/confinement.cpp',
  'e2e/contestant.cpp',
  'e2e/course.cpp',
  'e2e/docs.cpp',
  'e2e/export.cpp',
  'e2e/folders.cpp',
  'e2e/fingerprints.cpp',
  'e2e/harness.cpp',
  'e2e/interaction.cpp',
  'e2e/kattis.cpp',
  'e2e/kattis_scoring.cpp',
  'e2e/languages.cpp',
  'e2e/listen.cpp',
  'e2e/marks.cpp',
  'e2e/no_generator.cpp',
  'e2e/outputs.cpp',
  'e2e/packages.cpp',
  'e2e/page.cpp',
  'e2e/plans.cpp',
  'e2e/plugins.cpp',
  'e2e/polygon.cpp',
  'e2e/projects.cpp',
  'e2e/report.cpp',
  'e2e/reuse.cpp',
  'e2e/run.cpp',
  'e2e/sdk.cpp',
  'e2e/sealed.cpp',
  'e2e/settings.cpp',
  'e2e/stress.cpp',
  'e2e/three_files.cpp',
  'e2e/tolerance.cpp',
  'e2e/toolkit.cpp',
  'e2e/verdicts.cpp',
  'e2e/warm_starts.cpp',
  'e2e/watch.cpp',
  cpp_args: ['-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS', '-U_FORTIFY_SOURCE'],  # which needs the optimiser
  include_directories: '../plugins',
  link_with: sandbox,
  dependencies: [host_dep, doctest_dep],
  override_options: in_batches + 'optimization=0',
  build_by_default: false,
)

needed = [product, fixtures]

# Fixtures crash on purpose, and have to die of the real signal. Looking for uses after a return
# makes each throw so slow that the tests would take minutes more.
environment = {'ASAN_OPTIONS': 'handle_segv=0:detect_stack_use_after_return=0'}

# Each name is a doctest suite. Those that run a compiler gain nothing from the sanitizers, and
# the long ones would take minutes under them. Suites start in this order, so the slow ones come
# first and no core is left waiting at the end.
suites = {
  'compiling': ['export', 'audit', 'sdk', 'docs', 'languages', 'folders', 'projects', 'sealed', 'toolkit', 'warm_starts', 'three_files', 'no_generator', 'collections', 'watch'],
  'long': ['shrinking', 'agreement', 'check', 'reuse', 'blame', 'builds', 'kattis_scoring', 'marks', 'page', 'plans'],
  'e2e': ['interaction', 'cases', 'packages', 'checkers', 'verdicts', 'kattis', 'polygon', 'course', 'fingerprints', 'bench', 'cms', 'plugins', 'commands', 'stress', 'report', 'confinement', 'run', 'outputs', 'settings', 'contestant', 'listen', 'harness'],
}
named = []
foreach suite, names : suites
  foreach name : names
    named += name
    test(name, tests, args: '--test-suite=' + name, suite: suite, depends: needed, env: environment, timeout: 900)
  endforeach
endforeach
test('unit', tests, args: '--test-suite-exclude=' + ','.join(named), suite: 'unit', depends: needed, env: environment, timeout: 900)

bugs = static_library(
  'bugs',
  'benchmarks/bugs/arrays.cpp',
  'benchmarks/bugs/catalogue.cpp',
  'benchmarks/bugs/graphs.cpp',
  'benchmarks/bugs/grids.cpp',
  'benchmarks/bugs/strings.cpp',
  'benchmarks/bugs/validators.cpp',
  include_directories: sdk_include,
  gnu_symbol_visibility: 'hidden',
  override_options: ['optimization=2'],
  build_by_default: false,
)
planted = [
  shared_module('planted', 'benchmarks/bugs/plugin.cpp', name_prefix: '', link_with: bugs, dependencies: sdk_dep, build_by_default: false),
  executable('planted', 'benchmarks/bugs/program.cpp', link_with: bugs, link_args: '-static', include_directories: sdk_include, build_by_default: false),
]

shapes = [shared_module('shapes', 'benchmarks/shapes/plugin.cpp', name_prefix: '', dependencies: sdk_dep, build_by_default: false)]
foreach name, flags : {'iostream': [], 'hand-tuned': ['-DHAND_TUNED']}
  shapes += executable('shapes-' + name, 'benchmarks/shapes/plain/program.cpp', cpp_args: flags, build_by_default: false)
endforeach

executable(
  'benchmarks',
  'benchmarks/accuracy.cpp',
  'benchmarks/bugs.cpp',
  'benchmarks/comparisons.cpp',
  'benchmarks/main.cpp',
  'benchmarks/process.cpp',
  'benchmarks/shapes.cpp',
  'benchmarks/speed.cpp',
  'benchmarks/volume.cpp',
  'benchmarks/workflows.cpp',
  link_with: [sandbox, bugs],
  dependencies: host_dep,
  link_depends: [fixtures, planted, shapes],
  build_by_default: false,
)
