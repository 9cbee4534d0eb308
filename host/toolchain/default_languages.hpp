#pragma once

#include <string_view>

namespace host {

/// In the form of a user's languages.ini, whose keys docs/languages.md explains. The flags are
/// those that Kattis, DOMjudge and Codeforces have in common. With -pipe, GCC would lose the list
/// of headers that `track` asks for. Above -O1 it merges checks, and a report names the wrong line.
inline constexpr std::string_view default_languages = R"ini(
[c]
extensions = .c
package = gcc
main = main (
version = -std=gnu17
older = c89 c99
compile = gcc {version} -O2 -DONLINE_JUDGE -x c {sources} -o {exe}
probe = int main(void) { return 0; }
track = -MD -MF -
search = -I{folder}
preprocess = -E
link = -static {warm} -lm -Wl,--dependency-file=link.d
linker = gold
sanitize = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
debug = -O0 -g -Wall -Wextra -DLOCAL -DDEBUG
run = {exe}
plugin = gcc -std=gnu17 -O2 -fPIC -fvisibility=hidden -c -x c {sources} -o {exe}
plugin_link = gcc -shared {sources} -o {exe} -lm -Wl,--gc-sections,--dependency-file=link.d

[c:c89]
version = -std=gnu89
[c:c99]
version = -std=gnu99
[c:c11]
version = -std=gnu11
[c:c17]
version = -std=gnu17

[c++]
extensions = .cpp .cc .cxx .c++ .C
package = g++
main = main (
version = -std=gnu++23
older = c++98 c++11 c++14 c++17 c++20
compile = g++ {version} -O2 -DONLINE_JUDGE -x c++ {sources} -o {exe}
probe = int main() {}
track = -MD -MF -
search = -I{folder}
preprocess = -E
link = -static {warm} -Wl,--build-id=none,--dependency-file=link.d
linker = gold
sanitize = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS
debug = -O0 -g -Wall -Wextra -DLOCAL -DDEBUG
precompile = bits/stdc++.h
run = {exe}
plugin = g++ -std=gnu++20 -O2 -fPIC -fvisibility=hidden -c -x c++ {sources} -o {exe}
plugin_link = g++ -shared {sources} -o {exe} -static-libstdc++ -static-libgcc -Wl,--gc-sections,--dependency-file=link.d

[c++:c++98]
version = -std=gnu++98
[c++:c++11]
version = -std=gnu++11
[c++:c++14]
version = -std=gnu++14
[c++:c++17]
version = -std=gnu++17
[c++:c++20]
version = -std=gnu++20
[c++:c++23]
version = -std=gnu++23

[python]
extensions = .py .py3
package = python3
encoding = utf-8
version = python3
compile = {version} -I -c "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')" {main}
probe = pass
locate = -c "import sys; print(sys.executable)"
run = {version} -B {original}

[python:pypy]
shebang = pypy pypy3
package = pypy3
version = pypy3|python3

[python:python2]
extensions = .py2
shebang = python2 pypy2
install = get Python 2.7 from pyenv, conda or python.org, and put its bin folder on the PATH
version = python2|python2.7|pypy2
compile = {version} -c "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rU').read(), sys.argv[1], 'exec')" {main}
run = {version} -B {original}

[java]
extensions = .java
package = default-jdk-headless
encoding = utf-8
main = void main (
compile = javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -cp . -proc:none -d {out} {sources}
probe = class Probe {}
debug = -g -Xlint
run = java -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -Xss256m -cp {out} {class}

[kotlin]
extensions = .kt
package = kotlin
main = fun main (
compile = kotlinc -J-Xmx1g -nowarn -include-runtime -d {out}/main.jar {sources}
probe = fun main() {}
run = java -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -Xss256m -jar {out}/main.jar

[rust]
extensions = .rs
package = rustc
encoding = utf-8
main = fn main (
compile = rustc --edition 2021 -C opt-level=3 -C strip=debuginfo --cfg ONLINE_JUDGE --crate-name main -o {exe} {main}
probe = fn main() {}
debug = -C opt-level=0 -C strip=none -g --cfg LOCAL --cfg DEBUG
track = --emit=link,dep-info=main.d
watch = ~/.rustup/settings.toml ~/.rustup/toolchains/*/bin/rustc "$RUSTUP_HOME"/settings.toml "$RUSTUP_HOME"/toolchains/*/bin/rustc
run = {exe}
plugin = rustc --edition 2021 -C opt-level=3 --crate-type cdylib --crate-name main -o {exe} {main}

[go]
extensions = .go
package = golang-go
encoding = utf-8
main = func main (
compile = go build -tags ONLINE_JUDGE -o {exe} {sources}
probe = package main; func main() {}
debug = "-gcflags=-N -l"
run = {exe}

[pascal]
extensions = .pas .pp
package = fp-compiler
version = -Mfpc
compile = fpc {version} -O2 -Sg -XS -dONLINE_JUDGE -l- -v0 -ve -FU. -o{exe} {main}
probe = begin end.
debug = -O- -gl -vw -dDEBUG
run = {exe}

[pascal:objfpc]
version = -Mobjfpc

[pascal:delphi]
extensions = .dpr
version = -Mdelphi

[javascript]
extensions = .js .mjs .cjs
package = nodejs
compile = node --check {main}
probe = 0
locate = -p process.execPath
run = node --stack-size=65500 {original}

[shell]
extensions = .sh .bash
package = bash
compile = bash -n {main}
probe = true
run = bash {copy}
)ini";

}  // namespace host
