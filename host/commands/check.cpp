#include <unistd.h>

#include <array>

#include "audit/rules.hpp"
#include "base/text/text.hpp"
#include "commands/commands.hpp"
#include "report/terminal/text_table.hpp"

namespace host {

ExitCode execute(const CheckOptions& options, const Catalog& catalog) {
    // In the order of Finding::Status.
    constexpr std::array names{"pass", "FAIL", "warning", "skipped"};
    constexpr std::array colours{Colour::green, Colour::red, Colour::yellow, Colour::dim};
    constexpr std::size_t indent = 11;

    std::vector<PluginFile> files;
    for (const auto& name : options.problems) files.push_back(catalog.find(name));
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
    return failed == 0 ? ExitCode::success : ExitCode::failure;
}

}  // namespace host
