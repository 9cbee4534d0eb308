#include <doctest/doctest.h>

#include <functional>
#include <tasks/reader.hpp>

#include "plugin/scan.hpp"

using tasks::Reader;

namespace {

std::string refusal_of(std::string_view text, const std::function<void(Reader&)>& read) {
    Reader in(text);
    try {
        read(in);
    } catch (const tasks::Refusal& refusal) {
        return tasks::text(refusal.offset, ": ", refusal.message);
    }
    return "accepted";
}

template <class T>
void check_limits_of(std::string_view below, std::string_view above) {
    using Limits = std::numeric_limits<T>;
    const std::string text = tasks::text(Limits::min(), " ", Limits::max());
    Reader in(text);
    CHECK((in.integer<T>("x") == Limits::min()));
    CHECK((in.integer<T>("x") == Limits::max()));
    for (const auto outside : {below, above}) {
        CHECK(refusal_of(outside, [](Reader& bad) { bad.integer<T>("x"); }) ==
              tasks::text("0: x must be from ", Limits::min(), " to ", Limits::max(), ", found ",
                          outside));
    }
}

std::string strict_refusal_of(std::string_view text, const std::function<void(Reader&)>& read) {
    return refusal_of(text, [&](Reader& in) {
        in.be_strict();
        read(in);
        in.expect_end();
    });
}

/// The other side of a dialogue. It says one piece at each wait, and the log shows the order.
struct OtherSide : tasks_call {
    explicit OtherSide(std::vector<std::string> script) : tasks_call{}, pieces(std::move(script)) {
        said.reserve(1000);
        context = this;
        write = [](const tasks_call* call, const char* data, std::size_t bytes) {
            of(call).log.append(data, bytes);
        };
        listen = [](const tasks_call* call) {
            OtherSide& side = of(call);
            side.log += "(wait)";
            if (side.waits < side.pieces.size()) side.said += side.pieces[side.waits++];
            return tasks_bytes{side.said.data(), side.said.size()};
        };
        in.listen_to(*this, out);
    }

    static OtherSide& of(const tasks_call* call) {
        return *static_cast<OtherSide*>(const_cast<void*>(call->context));
    }

    std::vector<std::string> pieces;
    std::size_t waits = 0;
    std::string said;
    std::string log;
    tasks::Writer out{*this};
    Reader in{"", host::scan_portably};
};

}  // namespace

TEST_CASE("only strict reading limits a real's decimals") {
    const auto is_taken = [](std::string_view text, bool is_strict) {
        tasks::Reader in(text);
        if (is_strict) in.be_strict();
        try {
            return in.real("x", 0, 9, 2) > 0;
        } catch (const tasks::Refusal&) {
            return false;
        }
    };
    CHECK(is_taken("1.25\n", true));
    CHECK(is_taken("1\n", true));
    CHECK_FALSE(is_taken("1.250\n", true));
    CHECK(is_taken("1.250\n", false));
}

TEST_CASE("integers of every width are read up to their limits and no further") {
    check_limits_of<std::int8_t>("-129", "128");
    check_limits_of<std::uint16_t>("-1", "65536");
    check_limits_of<std::int32_t>("-2147483649", "2147483648");
    check_limits_of<std::int64_t>("-9223372036854775809", "9223372036854775808");
    check_limits_of<std::uint64_t>("-1", "18446744073709551616");
    check_limits_of<__int128_t>("-170141183460469231731687303715884105729",
                                "170141183460469231731687303715884105728");
}

TEST_CASE("a negative bound is never lost to an unsigned one") {
    Reader in("-1");
    CHECK_THROWS_AS(in.integer("x", -1, std::size_t{5}), std::invalid_argument);
    CHECK_THROWS_AS(in.integers("x", 1, -1, 5U), std::invalid_argument);
    CHECK(in.integer<int>("x", -1, std::size_t{5}) == -1);
}

TEST_CASE("an integer may have a sign and leading zeros") {
    Reader in("+7 -0 0000000000000000000000012");
    CHECK(in.integers("a", 3, 0, 20) == std::vector{7, 0, 12});
}

TEST_CASE("a refusal says where, what was expected and what was found") {
    const auto read = [](Reader& in) {
        in.integer("n", 1, 10);
        in.expect_end();
    };
    CHECK(refusal_of(" 11", read) == "1: n must be from 1 to 10, found 11");
    CHECK(refusal_of("12x", read) == "0: expected n, an integer from 1 to 10, found '12x'");
    CHECK(refusal_of("-", read) == "0: expected n, an integer from 1 to 10, found '-'");
    CHECK(refusal_of("", read) ==
          "0: expected n, an integer from 1 to 10, found the end of the input");
    CHECK(refusal_of("3\n4", read) == "2: expected nothing more, found '4'");
    CHECK(refusal_of(std::string(1000, '9'), read).size() < 100);
}

TEST_CASE("reals are decimal and finite") {
    Reader in("1.5 -2e3 +.25");
    CHECK(in.real("x") == 1.5);
    CHECK(in.real("x") == -2000);
    CHECK(in.real("x", 0, 1) == 0.25);
    for (const auto* bad : {"1,5", "nan", "inf", "0x10", "1e", "1e999", ""}) {
        CAPTURE(bad);
        CHECK(refusal_of(bad, [](Reader& text) { text.real("x"); }) != "accepted");
    }
}

TEST_CASE("a line is the rest of this one, or the next that is not blank") {
    Reader in("2 first  line \r\n\r\n  second\rword");
    CHECK(in.integer("n") == 2);
    CHECK(in.line("a") == "first  line");
    CHECK(in.line("b") == "second");
    CHECK(in.word("c") == "word");
    CHECK(in.at_end());
}

TEST_CASE("the rest is all that has not been read, as it is") {
    Reader in("2 title \n\n  a\tb \r\n\n");
    in.integer("n");
    in.line("the title");
    CHECK_FALSE(in.at_end());
    CHECK(in.rest() == " \n\n  a\tb \r\n\n");
    CHECK(in.at_end());
    CHECK(in.rest().empty());
    CHECK(Reader("").rest().empty());
    CHECK(Reader("\xEF\xBB\xBF\n x\n\x1A").rest() == "\n x\n");
}

TEST_CASE("the rest starts after the last integer, however that was read") {
    constexpr std::size_t total = 200;  // enough to read ahead several times
    std::string text;
    for (std::size_t i = 0; i < total; ++i) text += "\n 7";
    text += " \n\nx";
    for (std::size_t count = 0; count <= total; ++count) {
        Reader singly(text, host::scan_portably);
        for (std::size_t i = 0; i < count; ++i) singly.integer("a");
        Reader in_bulk(text, host::scan_portably);
        in_bulk.integers("a", count, 0, 9);
        CHECK(singly.rest() == text.substr(3 * count));
        CHECK(in_bulk.rest() == text.substr(3 * count));
        CHECK(singly.at_end());
    }
}

TEST_CASE("a refusal can point at the rest, or into it") {
    CHECK(refusal_of("1\n\n ab", [](Reader& in) {
              in.integer("n");
              const auto rest = in.rest();
              in.refuse_at(in.offset_of(rest.substr(rest.find('b'))), "no b");
          }) == "5: no b");
    Reader in("1 2 3\n\n a b c", host::scan_portably);
    in.integers("a", 3, 0, 9);
    in.rest();
    try {
        in.refuse("no letters");
    } catch (const tasks::Refusal& refusal) {
        CHECK(refusal.offset == 8);
    }
}

TEST_CASE("strict reading gives the same rest, and checks only its line ends") {
    std::string seen;
    const auto read = [&](Reader& in) {
        in.integer("n");
        in.end_line();
        seen = in.rest();
        CHECK(in.rest().empty());
    };
    for (const std::string rest : {"\n", "\n\n  a\t+01 \n\n"}) {
        CHECK(strict_refusal_of("1" + rest, read) == "accepted");
        CHECK(seen == rest);
        CHECK(refusal_of("1" + rest, read) == "accepted");
        CHECK(seen == rest);
    }
    CHECK(strict_refusal_of("1\na\r\n", read) ==
          "3: a line must end with LF alone, found a carriage return");
    CHECK(strict_refusal_of("1\na", read) == "3: the last line must end with a newline");
}

TEST_CASE("a grid has rows of one length and one alphabet") {
    const auto read = [](Reader& in) { in.grid("A", 2, 2, "#."); };
    CHECK(refusal_of("#.\n\n.#", read) == "accepted");
    CHECK(refusal_of("#.\n#", read) == "3: row 2 of A must have 2 characters, found 1");
    CHECK(refusal_of("#..\n##", read) == "0: row 1 of A must have 2 characters, found 3");
    CHECK(refusal_of("#x\n##", read) == "1: row 1 of A may hold only '#.', found 'x'");
    CHECK(refusal_of("##", read) == "2: expected row 2 of A, found the end of the input");
}

TEST_CASE("a huge count in a short input is refused without reserving room for it") {
    CHECK(refusal_of("1", [](Reader& in) { in.integers("a", SIZE_MAX / 8, 0, 1); }) ==
          "1: expected a, an integer from 0 to 1, found the end of the input");
}

TEST_CASE("records have the types that their visitor takes") {
    for (const host::Scanner scanner : {host::Scanner{}, host::Scanner{host::scan_portably}}) {
        std::string seen;
        Reader in("5000000000 7 18446744073709551615 -3", scanner);
        in.records(1, {{"a", 0LL, 1'000'000'000'000'000'000LL}, {"b", 0, 9}},
                   [&](long long a, int b) { seen += tasks::text(a, " ", b, " "); });
        in.records(1, {{"c", 0, UINT64_MAX}, {"d", -3, 3}},
                   [&](const std::uint64_t& c, short d) { seen += tasks::text(c, " ", d); });
        CHECK(seen == "5000000000 7 18446744073709551615 -3");
    }
}

TEST_CASE("a value that its bounds allow and its type cannot hold is the plugin's fault") {
    const std::vector<std::function<void(Reader&)>> reads{
        [](Reader& in) { in.records(1, {{"x", 0, INT64_MAX}}, [](int) {}); },
        [](Reader& in) { in.records(1, {{"x", 0, INT64_MAX}}, [](auto) {}); },
        [](Reader& in) { in.records<long long>(1, {{"x", 0, INT64_MAX}}, [](int) {}); },
        [](Reader& in) { in.integers<int>("x", 1, 0, INT64_MAX); },
        [](Reader& in) { in.integer<int>("x", 0, UINT64_MAX); }};
    for (const auto& read : reads) {
        Reader in("5 5000000000", host::scan_portably);
        read(in);
        CHECK_THROWS_WITH_AS(read(in),
                             "x is 5000000000, which its bounds allow but its type cannot hold; "
                             "read it as a wider type, such as long long",
                             std::invalid_argument);
    }
}

TEST_CASE("a bound is never moved to fit a type") {
    CHECK(refusal_of("0", [](Reader& in) { in.integer<unsigned>("i", 0, -1); }) ==
          "0: i must be from 0 to -1, found 0");
    CHECK(refusal_of("127", [](Reader& in) { in.integers<std::int8_t>("x", 1, 200, 300); }) ==
          "0: x must be from 200 to 300, found 127");
}

TEST_CASE("a real's bounds are quoted plainly, unless that is too long") {
    CHECK(refusal_of("0", [](Reader& in) { in.real("x", 0.0001); }) ==
          "0: x must be from 0.0001 to 1.7976931348623157e+308, found 0");
}

TEST_CASE("a word may have a length and an alphabet") {
    const auto read = [](Reader& in) { in.word("s", 2, 3, "ab"); };
    CHECK(refusal_of("ab", read) == "accepted");
    CHECK(refusal_of("aba", read) == "accepted");
    CHECK(refusal_of(" a", read) == "1: s must have 2 to 3 characters, found 1");
    CHECK(refusal_of("abab", read) == "0: s must have 2 to 3 characters, found 4");
    CHECK(refusal_of("abc", read) == "2: s may hold only 'ab', found 'c'");
    CHECK(Reader("x?").word("s", 1, 2) == "x?");
}

TEST_CASE("strict reading names each fault of layout, and lenient reading lets it pass") {
    const auto read = [](Reader& in) {
        in.integer("n");
        in.end_line();
        in.records(2, {{"a", 0, 9}, {"b", 0, 9}}, [&](int, int) { in.end_line(); });
    };
    CHECK(strict_refusal_of("2\n1 2\n3 4\n", read) == "accepted");
    for (const auto& [text, refusal] : std::vector<std::pair<std::string, std::string>>{
             {"\xEF\xBB\xBF"
              "2\n1 2\n3 4\n",
              "0: the input must not start with a byte order mark"},
             {"2\n1 2\n3 4\n\x1A", "10: the input must not end with a Ctrl-Z"},
             {"2\r\n1 2\n3 4\n", "1: a line must end with LF alone, found a carriage return"},
             {" 2\n1 2\n3 4\n", "0: a line must not start with a space"},
             {"\n2\n1 2\n3 4\n", "0: a line must not be blank"},
             {"2\n\n1 2\n3 4\n", "2: a line must not be blank"},
             {"2\n1 2\n3 4\n\n", "10: a line must not be blank"},
             {"2 \n1 2\n3 4\n", "1: a line must not end with a space"},
             {"2\n1  2\n3 4\n", "4: values must be separated by one space, found more"},
             {"2\n1\t2\n3 4\n",
              "3: values must be separated by a space, found a tab or a control character"},
             {"2\n1 2\n3 4", "9: the last line must end with a newline"},
             {"2 1 2\n3 4\n", "2: expected the end of the line, found '1'"},
             {"2\n1\n2\n3 4\n", "3: expected a space, found the end of the line"},
             {"2\n+1 2\n3 4\n", "2: a must not have a plus sign, found '+1'"},
             {"2\n1 02\n3 4\n", "4: b must not have a leading zero, found '02'"},
             {"2\n-0 2\n3 4\n", "2: a must not have a minus sign on zero, found '-0'"}}) {
        CHECK(strict_refusal_of(text, read) == refusal);
        CHECK(refusal_of(text, read) == "accepted");
    }
}

TEST_CASE("without end_line, strict reading allows one space or one newline after a value") {
    const auto read = [](Reader& in) { in.integers("a", 3, 0, 9); };
    CHECK(strict_refusal_of("1\n2 3\n", read) == "accepted");
    CHECK(strict_refusal_of("1 \n2 3\n", read) == "2: a line must not end with a space");
    CHECK(strict_refusal_of("1 2 3", read) == "5: the last line must end with a newline");
    CHECK(strict_refusal_of("1\n2 3\n", [&](Reader& in) {
              read(in);
              in.end_line();
          }) == "1: expected a space, found the end of the line");
}

TEST_CASE("strict reading takes an empty line where one is asked for, and a grid's rows as lines") {
    const auto empty_list = [](Reader& in) {
        in.integer("n");
        in.end_line();
        in.end_line();
    };
    CHECK(strict_refusal_of("0\n\n", empty_list) == "accepted");
    CHECK(strict_refusal_of("0\n", empty_list) ==
          "2: expected the end of the line, found the end of the input");
    const auto grid = [](Reader& in) {
        in.grid("A", 2, 1, "#");
        in.end_line();
    };
    CHECK(strict_refusal_of("#\n#\n", grid) == "accepted");
    CHECK(strict_refusal_of("# #\n", grid) == "2: expected the end of the line, found '#'");
}

TEST_CASE("strict reading wants reals in plain decimals") {
    const auto read = [](Reader& in) { in.real("x"); };
    for (const std::string good : {"0", "0.50", "-0.01", "10"}) {
        CHECK(strict_refusal_of(good + '\n', read) == "accepted");
    }
    for (const std::string bad : {"1e3", ".5", "-.5", "5.", "+1", "00.5", "-0.0"}) {
        CHECK(strict_refusal_of(bad + '\n', read).starts_with("0: x must not have"));
    }
}

TEST_CASE("a dialogue sends its replies before it waits, and waits only for what it needs") {
    OtherSide side({"1 ", "2\n", "\n", "3 4\n5 ", "6\nab\n", "ba\nthe ", "whole ", "line\n"});
    side.in.records(2, {{"a", 0, 9}, {"b", 0, 9}}, [&](int a, int b) { side.out << a + b; });
    CHECK(side.log == "(wait)(wait)3(wait)(wait)");
    CHECK(side.in.integers("c", 2, 0, 9) == std::vector{5, 6});
    CHECK(side.waits == 5);
    CHECK(side.in.grid("A", 2, 2, "ab").back() == "ba");
    CHECK_FALSE(side.in.at_end());
    CHECK(side.waits == 6);
    side.log.clear();
    CHECK(side.in.line("s") == "the whole line");
    CHECK(side.log == "(wait)(wait)");
    CHECK(side.in.at_end());
}

TEST_CASE("in a dialogue, the rest waits for the other side to end") {
    OtherSide side({"1 ", "a\n", "\n", " b"});
    side.in.integer("n");
    side.out << "go on";
    CHECK(side.in.rest() == " a\n\n b");
    CHECK(side.log == "(wait)go on(wait)(wait)(wait)(wait)");
    CHECK(side.in.at_end());
}
