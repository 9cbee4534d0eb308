#pragma once

#include <string_view>

namespace host {

/// In the form of a user's languages.ini, whose keys docs/languages.md explains. The flags are
/// those that Kattis, DOMjudge and Codeforces have in common. With -pipe, GCC would lose the list
/// of headers that `track` asks for.
inline constexpr std::string_view default_languages = R"ini(
[c]
extensions = .c
package = gcc
main = main (
compile = gcc -std=gnu17 -O2 -DONLINE_JUDGE -x c {sources} -o {exe}
track = -MD -MF -
search = -I{folder}
preprocess = -E
link = -static {warm} -lm -Wl,--dependency-file=link.d
linker = gold
sanitize = -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
run = {exe}
plugin = gcc -std=gnu17 -O2 -fPIC -fvisibility=hidden -c -x c {sources} -o {exe}
plugin_link = gcc -shared {sources} -o {exe} -lm -Wl,--gc-sections,--dependency-file=link.d

[c++]
extensions = .cpp .cc .cxx .c++ .C
package = g++
main = main (
compile = g++ -std=gnu++23 -O2 -DONLINE_JUDGE -x c++ {sources} -o {exe}
track = -MD -MF -
search = -I{folder}
preprocess = -E
link = -static {warm} -Wl,--dependency-file=link.d
linker = gold
sanitize = -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS
precompile = bits/stdc++.h
run = {exe}
plugin = g++ -std=gnu++20 -O2 -fPIC -fvisibility=hidden -c -x c++ {sources} -o {exe}
plugin_link = g++ -shared {sources} -o {exe} -static-libstdc++ -static-libgcc -Wl,--gc-sections,--dependency-file=link.d

[python]
extensions = .py .py3
package = pypy3
encoding = utf-8
compile = pypy3|python3 -I -c "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')" {main}
run = pypy3|python3 -B {original}

[java]
extensions = .java
package = default-jdk-headless
encoding = utf-8
main = void main (
compile = javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -cp . -proc:none -d {out} {sources}
run = java -Dfile.encoding=UTF-8 -Xss256m -cp {out} {class}

[kotlin]
extensions = .kt
package = kotlin
main = fun main (
compile = kotlinc -J-Xmx1g -nowarn -include-runtime -d {out}/main.jar {sources}
run = java -Dfile.encoding=UTF-8 -Xss256m -jar {out}/main.jar

[rust]
extensions = .rs
package = rustc
encoding = utf-8
main = fn main (
compile = rustc --edition 2021 -C opt-level=3 -C strip=debuginfo --crate-name main -o {exe} {main}
track = --emit=link,dep-info=main.d
watch = ~/.rustup/settings.toml ~/.rustup/toolchains/*/bin/rustc "$RUSTUP_HOME"/settings.toml "$RUSTUP_HOME"/toolchains/*/bin/rustc
run = {exe}
plugin = rustc --edition 2021 -C opt-level=3 --crate-type cdylib --crate-name main -o {exe} {main}

[go]
extensions = .go
package = golang-go
encoding = utf-8
main = func main (
compile = go build -o {exe} {sources}
run = {exe}

[pascal]
extensions = .pas .pp .dpr
package = fp-compiler
compile = fpc -O2 -Sg -XS -dONLINE_JUDGE -l- -v0 -ve -FU. -o{exe} {main}
run = {exe}

[javascript]
extensions = .js .mjs .cjs
package = nodejs
compile = node --check {main}
run = node --stack-size=65500 {original}

[shell]
extensions = .sh .bash
package = bash
compile = bash -n {main}
run = bash {copy}
)ini";

}  // namespace host
