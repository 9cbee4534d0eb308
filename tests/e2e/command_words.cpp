// How `--command` is split into words.
#include "base/shell_words.hpp"
#include "support/shell.hpp"

TEST_SUITE_BEGIN("commands");

TEST_CASE_FIXTURE(Shell, "a command has the words that sh would give it") {
    output("mkdir c 'a b' 'x*'; touch c/1.in 'a b'/{1,2,.3} 'x*'/4 xy");
    for (const std::string words : {
             R"(a  'b  c' "d  e"f '' "" \  \' a\b "\a\$\"\\" '\' é)",
             R"($TWO "$TWO" x${TWO}y $NONE "$NONE" ''$NONE $PADDED x$PADDED"" '$TWO' \$TWO)",
             R"(${NONE:-p q} "${NONE:-p q}" ${TWO:-c} $ "$" a$ $/ $% $SPECIAL "$SPECIAL")",
             R"(~ ~/x ~root/x ~no-such-user '~' \~ ~"root" a~ a=~/x)",
             R"($PWD/a* "$PWD/a b"/* "$PWD/x*"/? "$PWD/x"\* $PWD/"x*"* $PWD/[w-y]y $PWD/[w"-"y]y)",
             R"($PWD/$STAR "$PWD/$STAR" $PWD/none* [ ] [a $PWD/*/)",
             R"(-I{} {a,b} } ! a=b a#b # a comment; with 'anything)",
             "a\\\nb \\\n \"c\\\nd\" 'e\nf' \"g\nh\"\n\n",
         }) {
        CAPTURE(words);
        expect(0, format(R"sh(export TWO='1  2' PADDED=' p ' STAR='x*' SPECIAL='a;"b" $TWO ~ \z'
            words={}
            sh -c "printf '<%s>' $words" > c/1.out
            PWD=/stale tasks test --cases c --exact --command "printf '<%s>' $words")sh",
                         host::shell_quote(words)));
    }
}

TEST_CASE_FIXTURE(Shell, "what only a shell can do is refused, and named") {
    const auto test = [](const std::string& command) {
        return "tasks test othello --command " + host::shell_quote(command);
    };
    for (const std::string part :
         {"${X:?}", "${X?why}", "${X:=y}", "${#X}", "${X%y}", "${X:-$Y}", "${}",
          "${1}",   "$0",       "$1",      "$@",    "$*",     "$#",       "$$",
          "$?",     "$!",       "$-",      "$(",    "$[",     "`"}) {
        refuses(2, test("echo " + part), {"needs a shell for " + part});
        refuses(2, test("echo \"" + part + '"'), {"needs a shell for " + part});
    }
    for (const auto* command :
         {"echo $((1/0))", "a > b", "a < b", "a; b", "a &", "(a)", "a\nb", "a $'b'"}) {
        refuses(2, test(command), {"needs a shell"});
    }
    for (const auto* command : {"echo 'a", "echo \"a", "echo \"a\\", "echo ${a"}) {
        refuses(2, test(command), {"unclosed"});
    }
    refuses(2, test("X=1 cat"), {"put env before it"});
    refuses(2, test("$NONE # nothing"), {"the command is empty"});
}

TEST_SUITE_END();
