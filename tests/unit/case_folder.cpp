#include "problems/cases/folder.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "base/text/text.hpp"
#include "support/sandbox.hpp"

TEST_CASE_FIXTURE(Sandbox, "the cases beside those that were asked for are listed as nearby") {
    for (const auto* name :
         {"c/1.in", "c/1.out", "c/2.in", "c/2.out", "c/3.ans", "c/sol.py", "c/a.out", "c/data.dat",
          "c/r.json", "d/in/a", "d/out/a", "d/in/b", "d/out/b", "d/out/r.csv"}) {
        write(name, "");
    }
    const auto nearby = [&](const std::string& given) {
        auto files = host::find_cases({path(given)}).nearby_files;
        std::ranges::sort(files);
        return host::replace_all(host::join(files, " "), (canonical(path()) / "").native(), "");
    };
    CHECK(nearby("c/1.in") == "c/2.in c/2.out c/3.ans");
    CHECK(nearby("d/in/a") == "d/in/b d/out/b");
    CHECK(nearby("c") == "");
}
