// The figures of docs/performance.md. These are measurements, not tests: nothing here fails for
// being slow.
#include <algorithm>
#include <array>

#include "base/system/log.hpp"
#include "benchmarks/parts.hpp"

int main(int argc, char** argv) {
    const std::array parts{std::pair{"speed", &measure_speed}, std::pair{"shapes", &measure_shapes},
                           std::pair{"workflows", &measure_workflows},
                           std::pair{"accuracy", &measure_accuracy},
                           std::pair{"volume", &measure_volume}};
    std::vector<std::string> asked(argv + 1, argv + argc);
    if (asked.empty()) asked.emplace_back("speed");
    try {
        for (auto word = asked.begin(); word != asked.end(); ++word) {
            const std::string& name = *word;
            if (name == "bugs") {
                measure_bugs({word + 1, asked.end()});
                break;
            }
            const auto* const part =
                std::ranges::find(parts, name, [](const auto& each) { return each.first; });
            if (part == parts.end()) {
                throw host::Error(
                    "the parts are speed, shapes, workflows, accuracy, volume and, last, bugs "
                    "[OPTION...]");
            }
            part->second();
        }
    } catch (const std::exception& error) {
        host::log::write(host::log::Level::error, error.what());
        return 2;
    }
}
