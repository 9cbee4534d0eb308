#include <doctest/doctest.h>

#include "base/error.hpp"
#include "problems/cases/points_file.hpp"

namespace {

/// "GROUP=POINTS: its cases; ...", or the error.
std::string grouped(const std::string& text, const host::Words& names) {
    std::vector<host::Case> cases;
    for (const auto& name : names) cases.push_back({name, host::CaseFiles()});
    host::Words groups;
    try {
        for (const auto& [group, points, problem] : host::apply_points(text, "p", cases)) {
            std::string& line = groups.emplace_back(host::format("{}={}:", group, points));
            for (const auto& each : cases) {
                if (std::ranges::count(each.groups, group) > 0) line += ' ' + each.name;
            }
        }
    } catch (const host::Error& error) {
        return error.what();
    }
    return host::join(groups, "; ");
}

}  // namespace

TEST_CASE("a line of points gives a case by its name, its number or a glob") {
    CHECK(grouped("a.in 1\nmy case 2.5", {"a.in", "x/my case.in"}) ==
          "a.in=1: a.in; my case=2.5: x/my case.in");
    CHECK(grouped("1 3\n13 7", {"1-cifre13.in", "13-cifre13.in"}) ==
          "1=3: 1-cifre13.in; 13=7: 13-cifre13.in");
    CHECK(grouped("1 3\n13 7", {"cifre13-01.in", "cifre13-13.in"}) ==
          "1=3: cifre13-01.in; 13=7: cifre13-13.in");
    CHECK(grouped("1 3\n2 7", {"t.in.1a", "t.in.1b", "t.in.2"}) ==
          "1=3: t.in.1a t.in.1b; 2=7: t.in.2");
    CHECK(grouped("s1/* 30\ns[12] 70", {"s1/1.in", "s2/1.in"}) ==
          "s1/*=30: s1/1.in; s[12]=70: s1/1.in s2/1.in");
}

TEST_CASE("a file of points may be saved in any usual way") {
    for (const auto* text :
         {"\uFEFF1 2.5\r\n2 7\r\n\r\n", "1\t2.5\r2\t7", "# points\n 1  2,5 # easy\n2 7\n\x1A",
          "1,2.5\n2,7,\n,\n", "\"1\";\"2,5\"\n2;7", "1: 2.5\n2, 7"}) {
        CAPTURE(text);
        CHECK(grouped(text, {"1.in", "2.in"}) == "1=2.5: 1.in; 2=7: 2.in");
    }
}

TEST_CASE("whatever would spoil the marks is named") {
    const host::Words two{"1.in", "2.in"};
    CHECK(grouped("1 5\n2 5\n3 5", two) == "p:3: '3' matches no case");
    CHECK(grouped("1 5", two).starts_with("no line of p matches 2.in;"));
    CHECK(grouped("* 5\n1 5\n01 5", two) == "p:3: '01' repeats line 2");
    CHECK(grouped("test points\n* 5", two) ==
          "p:1: expected a case and its points, found 'test points'");
    for (const auto* bad : {"* -1", "* 1,000", "* nan", "5"}) {
        CHECK(grouped(bad, two).starts_with("p:1: expected"));
    }
    CHECK(grouped("1 5", {"a/1.in", "b/1.in"}).starts_with("p:1: it could be a/1.in or b/1.in"));
}
