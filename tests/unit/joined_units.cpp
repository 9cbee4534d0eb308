#include "export/joined_units.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "base/text/text.hpp"
#include "support/shell.hpp"

namespace {

struct Joining : Shell {
    host::JoinedUnits joined() const {
        return host::join_units({{path("a.cpp"), path("b.cpp")}, path(), {}});
    }

    /// What the compiler would see of a.cpp and b.cpp, once they are joined.
    std::string preprocessed(const std::string& flags = "") const {
        write("out/joined.cpp", host::write_cpp(joined().lines));
        return output(format("g++ -E -P -Werror {} out/joined.cpp | xargs -d '\\n'", flags));
    }
};

std::string own_names(std::string_view text) {
    const auto names = host::declared_names(host::read_cpp(text)).own;
    return host::join({names.begin(), names.end()}, " ");
}

}  // namespace

TEST_CASE("C++ is read as logical lines, and written back unchanged") {
    const std::string text =
        "  auto s = R\"x(// \")\"\n  #include \"a\"\n)x\"; // one \\\n two\n"
        "#define F (x) /* a\n b */ \\\n  1'0 + '\"' // '\n\n"
        "a + +b - -0xE + 1 / *p; u8 \"/*\";\n";
    const auto lines = host::read_cpp(text);
    CHECK(host::write_cpp(lines) == text);
    CHECK(lines.size() == 4);
}

TEST_CASE("a file's own names are told from those that it shares") {
    CHECK(own_names("static int n, a[N], *p = f(x, y); int shared; void f(int k) { int l; }") ==
          "a n p");
    CHECK(own_names("namespace x { namespace { std::map<int, T> m{}; void g() {} } void h(); }") ==
          "g m");
    CHECK(own_names("const int N = 5; extern const int e; const char* f(); using ll = long;") ==
          "N ll");
    CHECK(own_names("template <class T = int> struct S : B { int x; }; enum { u = v, w };") ==
          "S u w");
    CHECK(own_names("using namespace std; using std::max; static bool operator<(A a, A b) {}") ==
          "");
}

TEST_CASE_FIXTURE(Joining, "a header's code comes once, and its macros reach only its includers") {
    write("once.hpp", "\xEF\xBB\xBF#pragma once\r\n#include \"guarded.h\"\r\nonce");
    write("guarded.h",
          "#ifndef G\n#define G\n#include \"once.hpp\"\n#define M 1\nguarded\n#endif\n");
    write("list.def", "X\n");
    write("a.cpp", "#include \"once.hpp\"\n#define X x\n#include \"list.def\"\nM\n");
    write("b.cpp", "M\n#include \"./guarded.h\"\n#include \"list.def\"\nM\n");
    CHECK(preprocessed() == "guarded once x 1 M X 1\n");
}

TEST_CASE_FIXTURE(Joining, "a header that is included under a condition comes once either way") {
    write("h.hpp", "#pragma once\nheader\n");
    write("a.cpp",
          "#ifdef EARLY\n#include \"h.hpp\"\n#endif\n#if 0\n#include \"gone\"\n#endif\na\n");
    write("b.cpp", "#if __has_include(\"h.hpp\")\nb\n#endif\n#include \"h.hpp\"\n");
    CHECK(preprocessed() == "a b header\n");
    CHECK(preprocessed("-DEARLY") == "header a b\n");
}

TEST_CASE_FIXTURE(Joining, "names that two files keep to themselves stay apart") {
    write("a.cpp", "static int size(int); int a = size(v.size()) + std::size(v);\n");
    write("b.cpp", "namespace { int size(long); } int main() { size(1); }\n");
    CHECK(preprocessed() ==
          "static int size_in_1(int); int a = size_in_1(v.size()) + std::size(v); "
          "namespace { int size_in_2(long); } int main_in_2() { size_in_2(1); }\n");
}

TEST_CASE_FIXTURE(Joining, "a header that includes itself for ever is refused") {
    write("loop.h", "#include \"loop.h\"\n");
    write("a.cpp", "#include \"loop.h\"\n");
    write("b.cpp", "");
    CHECK_THROWS_AS(joined(), host::Error);
}
