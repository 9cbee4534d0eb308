#include "benchmarks/parts.hpp"

namespace {

using namespace host;

void compare_collections(const Sandbox& box, Comparisons& comparisons) {
    must_run(box, R"sh(tasks new model; mkdir -p days/lib; cd days
        echo 'flags = "-I lib"' > tasks.toml
        printf '#pragma once\n#include <map>\nusing Counts = std::map<int, int>;\n' > lib/shared.hpp
        for n in {1..50}; do
            sed "s/\"model\"/\"day$n\"/; /^#include/a #include <shared.hpp>" ../model/plugin.cpp > day$n.cpp
            cp -r ../model/samples day$n
        done
        XDG_CACHE_HOME=$PWD/../cache XDG_DATA_HOME=$PWD/../data tasks install .)sh");
    Words installed{"test", "--plugin-dir", box.path("data/tasks/plugins")};
    for (int day = 1; day <= 50; ++day) installed.push_back(format("day{}", day));
    comparisons.compare("test 50 unchanged sources / the same, installed", 0.5, 30,
                        with_cache(box, {"test", box.path("days")}), with_cache(box, installed));
}

}  // namespace

void measure_workflows() {
    const Sandbox box;
    Comparisons comparisons;
    compare_collections(box, comparisons);
    comparisons.show();
}
