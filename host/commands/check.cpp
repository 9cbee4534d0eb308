#include <unistd.h>

#include <array>

#include "audit/rules.hpp"
#include "base/text/text.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "report/terminal/text_table.hpp"

namespace host {

namespace {

std::string describe_finding(const Finding& finding, const Palette& paint) {
    // In the order of Finding::Status.
    constexpr std::array names{"pass", "FAIL", "warning"};
    constexpr std::array colours{Colour::green, Colour::red, Colour::yellow};
    constexpr std::size_t indent = 11;
    const auto status = static_cast<std::size_t>(finding.status);
    std::string text =
        format("  {}  {}\n", paint(colours[status], format("{:<7}", names[status])), finding.rule);
    for (const auto line : split(finding.detail, '\n')) {
        if (!line.empty()) text += paragraph(line, indent, terminal_width());
    }
    if (!finding.fix.empty()) {
        text += paragraph(format("Fix: {}.", finding.fix), indent, terminal_width());
    }
    return text;
}

}  // namespace

ExitCode execute(const CheckOptions& options, const Context& context) {
    const Workspace workspace;
    PackageReader reader(workspace);
    const Catalog& catalog = context.catalog();
    Batch batch(choose_places(options.problems, options.settings, catalog, reader), context);
    const Palette paint(STDOUT_FILENO);
    std::map<Finding::Status, std::size_t> counts;
    batch.for_each([&](const BatchProblem& member) {
        const Place& place = member.place;
        if (!place.is_plugin() && place.kind != Place::Kind::package) {
            throw Error("{} is neither a plugin nor a package", place.name);
        }
        const BuildOptions& build = member.settings().build;
        print(paint(Colour::bold,
                    printable(place.is_plugin() ? catalog.find(place.name, build).name()
                                                : reader.with_archives_named(place.name))) +
              '\n');
        audit([&] { return load_problem(place, catalog, build, reader, Submissions::read); },
              member.settings(),
              [&](const Finding& finding) {
                  ++counts[finding.status];
                  print(describe_finding(finding, paint));
              });
    });
    using enum Finding::Status;
    print(format("\n{} passed, {} failed, {}\n", count_of(counts[pass], "rule"), counts[fail],
                 count_of(counts[warning], "warning")));
    return std::max(batch.report_failures(),
                    counts[fail] == 0 ? ExitCode::success : ExitCode::failure);
}

}  // namespace host
