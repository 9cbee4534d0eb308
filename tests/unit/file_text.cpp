#include "base/files/file_text.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "support/sandbox.hpp"

TEST_CASE_FIXTURE(Sandbox, "a file's text is what reading it gives, and a NUL follows it") {
    for (const std::size_t size : {0, 5, 4096, 1 << 18, (1 << 18) + 1, 1 << 21}) {
        const std::string plain(size, 'x');
        for (const std::string& saved : {plain, "\uFEFF" + plain, plain + "\r\n\r"}) {
            write("in", saved);
            for (const bool raw : {false, true}) {
                host::FileText text(path("in"), raw);
                CHECK((text.view() == host::as_input(saved, raw)));
                CHECK(*text.view().end() == '\0');
                CHECK_NOTHROW(text.require_unchanged());
            }
        }
    }
}

TEST_CASE_FIXTURE(Sandbox,
                  "a mapped file that is cut short or grows can be read, and is an error") {
    constexpr std::size_t size = 300'000;
    write("in", std::string(size, 'x'));
    host::FileText text(path("in"), false);
    SUBCASE("cut") {
        host::fs::resize_file(path("in"), 0);
        CHECK(std::ranges::count(text.view(), 'x') < size);
    }
    SUBCASE("grown") {
        std::ofstream(path("in"), std::ios::app) << "more";
        CHECK(*text.view().end() == '\0');
    }
    CHECK_THROWS_AS(text.require_unchanged(), host::Error);
}
