#include <unistd.h>

#include <array>

#include "audit/rules.hpp"
#include "base/text/text.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "report/terminal/text_table.hpp"

namespace host {

ExitCode execute(const CheckOptions& options, const Context& context) {
    // In the order of Finding::Status.
    constexpr std::array names{"pass", "FAIL", "warning", "skipped"};
    constexpr std::array colours{Colour::green, Colour::red, Colour::yellow, Colour::dim};
    constexpr std::size_t indent = 11;

    const Workspace workspace;
    PackageReader reader(workspace);
    Batch batch(choose_places(options.problems, options.settings, context.catalog(), reader),
                context);
    std::vector<PluginFile> files;
    batch.for_each([&](const BatchProblem& member) {
        files.push_back(context.catalog().find(member.place.name, member.settings().build));
    });
    const Palette paint(STDOUT_FILENO);
    std::array<std::size_t, names.size()> counts{};
    for (const PluginFile& file : files) {
        print(paint(Colour::bold, printable(file.name())) + '\n');
        audit_plugin(file, [&](const Finding& finding) {
            const auto status = static_cast<std::size_t>(finding.status);
            ++counts[status];
            std::string text = format(
                "  {}  {}", paint(colours[status], format("{:<7}", names[status])), finding.rule);
            if (finding.status == Finding::Status::skipped) {
                text += format(" ({})", printable(finding.detail));
            }
            text += '\n';
            if (!finding.fix.empty()) {
                text += paragraph(finding.detail, indent, terminal_width()) +
                        paragraph(format("Fix: {}.", finding.fix), indent, terminal_width());
            }
            print(text);
        });
    }
    const auto [passed, failed, warnings, skipped] = counts;
    print(format("\n{} passed, {} failed, {}, {} skipped\n", count_of(passed, "rule"), failed,
                 count_of(warnings, "warning"), skipped));
    return std::max(batch.report_failures(), failed == 0 ? ExitCode::success : ExitCode::failure);
}

}  // namespace host
