// `tasks listen`, on a loopback port that the system picks.
#include "support/shell.hpp"

namespace {

/// In its scripts, `post JSON [OPTION...]` prints the status, and `send NAME [ANSWER [FIELDS]]`
/// posts a problem.
struct Listening : Shell {
    Ran listen(const std::string& script, const Fragments& said = {}) const {
        return expect(0,
                      format(R"sh(mkdir -p round; echo template > start.py; cd round
            tasks listen --port 0 --template ../start.py &> ~/heard & server=$!
            trap 'kill $server; wait $server || :; cat ~/heard >&2' EXIT
            eventually grep -q port ~/heard; port=$(grep -Po 'port \K\d+' ~/heard)
            post() {{
                curl -s -w '%{{http_code}} ' -H "Content-Type: ${{type:-application/json}}" \
                    --data-binary "$@" 127.0.0.1:$port
            }}
            send() {{
                post '{{"name": "'"$1"'", "tests": [{{"input": "1\n", "output": "'${{2:-2}}'\n"}}]'"$3}}"
            }}
            {})sh",
                             script),
                      {}, said);
    }
};

}  // namespace

TEST_SUITE_BEGIN("listen");

TEST_CASE_FIXTURE(Listening, "a problem becomes cases, settings and a source") {
    listen(R"sh(send 'C. Sum' 2 ', "timeLimit": 1500, "memoryLimit": 64, "url": "https://a/1",
            "input": {"type": "file", "fileName": "a \"b\".in"}, "output": {"type": "stdout"}'
        send 'D - Ask' 2 ', "interactive": true, "timeLimit": null')sh",
           {"C. Sum: 1 sample in C/", "D - Ask: interactive"});
    CHECK(read("round/C/tasks.toml") == R"(# C. Sum
# https://a/1
time-limit = "1.5s"
memory-limit = "64M"
input-file = "a \"b\".in"
)");
    CHECK(output("cd round; cat C.py; ls D") == "template\n1.interaction\ntasks.toml\n");
    write("round/C.py", R"(print(2 * int(open('a "b".in').read())))");
    expect(0, "cd round; tasks test C.py", {"1 of 1 accepted"});
}

TEST_CASE_FIXTURE(Listening, "nothing is replaced, and nothing is written outside the folder") {
    listen(R"sh(mkdir ../outside; ln -s ../outside B
        send 'A. One' 2 ', "url": "https://a/1"'; echo mine > A.py
        send 'A. One' 3 ', "url": "https://a/1"'; send 'A. Two' 4 ', "url": "https://a/2"'
        for name in 'B. Link' ../../up /tmp/x . '-rf' 'Задача №1' 'a\nchecker = 1'; do send "$name"; done)sh",
           {"A/1.out differs, and is kept", "A.py is there already"});
    CHECK(output("cd round; cat A.py A/1.out A_Two/1.out") == "mine\n2\n4\n");
    CHECK(
        output(
            "ls -A . outside; cd round; ls -d */ | LC_ALL=C sort | xargs; grep -r ^checker || :") ==
        ".:\noutside\nround\nstart.py\n\noutside:\n"
        "A/ A_Two/ B/ B_Link/ a_nchecker_1/ problem/ rf/ tmp_x/ up/ Задача_№1/\n");
}

TEST_CASE_FIXTURE(Listening, "what a page could send is refused, as is a large or odd message") {
    CHECK(listen(R"sh(good='{"name": "A. x", "tests": []}'
        post "$good" -H 'Origin: https://example.org'; post "$good" -H 'Origin: null'
        post "$good" -H 'Host: example.org'; type=text/plain post "$good"; post "$good" -X OPTIONS
        post "$good" -H 'Transfer-Encoding: chunked'; post "$good" -H 'Content-Length: 17000000'
        post '{"name": 1}'; post '[[[[[[[[[[[['; ls
        post "$good" -H 'Origin: moz-extension://1234'; ls
        grep -c " 0100007F:$(printf %04X $port) 0*:0000 0A" /proc/net/tcp
        tasks listen --port $port || echo $?)sh",
                 {"it is taken"})
              .out == "403 403 403 415 415 411 413 400 400 200 A\nA.py\n1\n2\n");
}

TEST_SUITE_END();
