#include <doctest/doctest.h>

#include "base/boxed.hpp"
#include "base/files/file_path.hpp"
#include "model/results.hpp"
#include "process/wire.hpp"

using namespace host;

TEST_CASE("a copy of a boxed value is a value of its own") {
    Boxed<int> first;
    CHECK(!Boxed<int>(first));
    first.emplace(1);
    Boxed<int> second = first;
    *second = 2;
    CHECK(*first == 1);
    first = second;
    CHECK(*first == 2);
    CHECK(RareText(std::string()).empty());
    CHECK(RareText(std::string("said")).str() == "said");
}

TEST_CASE("file paths keep their texts, and compare as those do") {
    const Words texts{"", "/", "a", "/a", "/a.b", "/a/", "/a/b", "/a/b/c", "/a/c", "/a0", "/a/é"};
    for (const std::string& one : texts) {
        CHECK(FilePath(one).str() == one);
        CHECK(FilePath(one).empty() == one.empty());
        for (const std::string& other : texts) {
            CHECK((FilePath(one) < FilePath(other)) == (one < other));
            CHECK((FilePath(one) == FilePath(other)) == (one == other));
        }
    }
    CHECK(FilePath(std::string("/a/1.in")).beside("1.out").str() == "/a/1.out");
}

TEST_CASE("a case's paths and recipe reach another process") {
    const FilePath input(std::string("/a/1.in"));
    const std::vector<Case> sent{{"1", CaseFiles{input, {input.beside("1.out")}}},
                                 {"2", CaseToMake{.arguments = {"7"}}}};
    const auto cases = wire::decode<std::vector<Case>>(wire::encode(sent));
    CHECK(std::get<CaseFiles>(cases.at(0).data).answers.at(0).str() == "/a/1.out");
    CHECK(!cases.at(0).is_unmade());
    REQUIRE(cases.at(1).is_unmade());
    CHECK(cases.at(1).recipe()->arguments == Words{"7"});
}

TEST_CASE("a case and its row are small enough for 100,000 to fit in 64 MiB") {
    CHECK(sizeof(Case) + sizeof(Result) <= 450);
}
