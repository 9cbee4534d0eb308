// The HTML page, in a real browser.
#include "support/packages.hpp"

TEST_SUITE_BEGIN("page");

namespace {

constexpr auto look = "python3 $SOURCE/tests/browser/look.py";

struct ContestPage : KattisShell {
    ContestPage() {
        describe("name: Echo");
        for (int i = 10; i < 50; ++i) add_cases({format("secret/{}", i)});
        submit("accepted/a_solution_with_a_name_that_is_far_too_long_for_a_phone.sh", "cat");
        submit("wrong_answer/late.sh", wrong_on("3[05]"));
        output("tasks test ./p --all-cases --html page.html");
    }
};

}  // namespace

TEST_CASE_FIXTURE(ContestPage, "on a phone, a row fits the screen, and its marks can be tapped" *
                                   needs("chromium")) {
    CHECK(output(
              format(R"sh({} page.html 390 'document.title' 'document.documentElement.scrollWidth' \
        'cells = [...document.querySelectorAll("tr:has(.strip) td")]; cells.every(e => e.getBoundingClientRect().right <= 390)' \
        'cells.filter(e => /of limit|as declared/.test(e.dataset.title) && e.offsetWidth).length' \
        '[...document.querySelectorAll(".strip button")].every(e => Math.min(e.offsetWidth, e.offsetHeight) >= 24)' \
        'performance.getEntriesByType("resource").length + document.scripts.length')sh",
                     look)) == "Verdicts on p\n390\nTrue\n4\nTrue\n0\n");
}

TEST_CASE_FIXTURE(ContestPage,
                  "the keyboard opens a failure, and returns to its mark" * needs("chromium")) {
    expect(0,
           format(R"sh(focus='"focus: " + document.activeElement.title'
        open='"open: " + document.elementFromPoint(500, 790)?.closest("[popover]")?.innerText'
        {} page.html 1000 Tab "$focus" Enter "$open" Escape "$open" "$focus" Enter Tab Tab Enter "$open")sh",
                  look),
           {"focus: WA on secret/30 open: close",
            "input 30 answer 30 output wrong open: undefined focus: WA on secret/30",
            "input 35 answer 35"});
}

TEST_CASE_FIXTURE(Shell, "a benchmark's page tells solutions apart, and says what it cannot show") {
    output(
        R"sh(mkdir -p c solutions/with/one/long/common/start/for/all/of/them; cd solutions/with/*/*/*/*/*/*/*/*
        for n in 1 2 3 4 5 6 7; do echo cat > $n.sh; done; echo 'echo 2' > 7.sh
        cd ~-; for n in 1 2; do echo $n | tee c/$n.in > c/$n.out; done)sh");
    expect(1, "tasks bench --cases c -s $(find solutions -type f | sort) --runs 3 --html page.html",
           {"too few runs"});
    CHECK(
        output(
            R"sh(grep -o 'hue:[0-9]*"><text[^<]*' page.html | sed 's/".*\// /' | sort -u | cut -d' ' -f1 | uniq -u | wc -l)sh") ==
        "7\n");
    CHECK(contains(read("page.html"), "7.sh (WA on 1.in)"));

    output("tasks test --cases c --command cat --shard 1/2 --html half.html");
    CHECK(read("half.html").find("missing shard 2/2") < read("half.html").find("<table>"));
}

TEST_SUITE_END();
