#include "cache/cache.hpp"

#include <doctest/doctest.h>

#include "base/files/read_file.hpp"
#include "base/files/scratch_folder.hpp"
#include "base/files/write_file.hpp"
#include "toolchain/dependencies.hpp"
#include "toolchain/source_text.hpp"

using namespace host;

namespace {

struct Cached {
    void store(const std::string& key, const std::string& text,
               const Provenance& provenance = {}) const {
        const ScratchFolder made;
        create_file(made.path() / "file", text, Durability::none);
        Cache(folder, 100'000).store(key, made.path(), provenance);
    }

    [[nodiscard]] std::string restore(const std::string& key) const {
        const ScratchFolder into;
        return Cache(folder).restore(key, into.path()) ? read_file(into.path() / "file") : "none";
    }

    ScratchFolder root;
    fs::path folder = root.path() / "cache";
};

}  // namespace

TEST_CASE_FIXTURE(Cached, "an entry lasts until a dependency changes, or appears") {
    const std::string header = root.path() / "a\xFF.h";
    const std::string absent = root.path() / "b.h";
    write_file(header, "1");
    store("key", "made", {{header, absent}});
    CHECK(restore("other") == "none");
    write_file(header, "1");
    CHECK(restore("key") == "made");
    write_file(absent, "");
    CHECK(restore("key") == "none");
    fs::remove(absent);
    write_file(header, "2");
    CHECK(restore("key") == "none");
}

TEST_CASE_FIXTURE(Cached, "what was made while a dependency changed is not kept") {
    const std::string header = root.path() / "a.h";
    const Provenance provenance{{header},
                                std::chrono::system_clock::now() - std::chrono::seconds(1)};
    write_file(header, "1");
    store("key", "made", provenance);
    CHECK(restore("key") == "none");
}

TEST_CASE_FIXTURE(Cached, "a damaged entry is not used") {
    store("key", "made");
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().filename() == "file") fs::resize_file(entry, 1);
    }
    CHECK(restore("key") == "none");
}

TEST_CASE_FIXTURE(Cached, "the least recently used entry goes first") {
    const std::string large(30'000, 'x');
    store("first", large);
    store("second", large);
    for (const auto& entry : fs::directory_iterator(folder)) {
        fs::last_write_time(entry, entry.last_write_time() - std::chrono::hours(1));
    }
    CHECK(restore("first") == large);
    store("third", large);
    CHECK(restore("second") == "none");
    CHECK(restore("first") == large);
}

TEST_CASE("rules for make give their absolute prerequisites") {
    CHECK(parse_make_rules("/o: /a\\ b.h \\\n rel.h /c$$\\#.h\n/a\\ b.h:\n") ==
          Words{"/a b.h", "/c$#.h"});
}

TEST_CASE("a source is read past its comments and strings") {
    CHECK(public_java_type("// public class A\nclass B { public class C {} String s = \"}\"; }\n"
                           "public final class D {}") == "D");
    CHECK_FALSE(has_tokens("/* main( */ char* s = \"main(\"; int domain();", {"main", "("}));
    CHECK(has_tokens("fn f<'a>() {} fn main () {}", {"fn", "main", "("}));
    CHECK(
        starts_by_including("// x\n# include <bits/stdc++.h>\n#define int long", "bits/stdc++.h"));
    CHECK_FALSE(starts_by_including("#define int long\n#include <bits/stdc++.h>", "bits/stdc++.h"));
    CHECK(quoted_includes("#if __has_include(\"a.h\")\n#include \"b.h\"\nputs(\"c\");") ==
          Words{"a.h", "b.h"});
}
