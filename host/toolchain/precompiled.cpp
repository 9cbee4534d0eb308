#include "toolchain/precompiled.hpp"

#include "base/files/write_file.hpp"
#include "base/text/format.hpp"
#include "toolchain/commands.hpp"

namespace host {
namespace {

constexpr auto precompiled_name = "all.h";

}  // namespace

const Compiled& PrecompiledHeaders::get(const Language& language, const Words& line,
                                        const Words& headers, Executor& executor) {
    const std::lock_guard lock(mutex_);
    if (const auto known = made_.find(line + headers); known != made_.end()) return known->second;
    const std::string file = in_output(precompiled_name);
    const Words command = substitute(
        line,
        {{"{sources}", {"-c", "-x", language.name + "-header", file}}, {"{exe}", {file + ".gch"}}});
    std::string text;
    for (const auto& header : headers) text += format("#include <{}>\n", header);
    Compilation compilation = describe_compilation(language, command, line);
    compilation.key += text;
    compilation.prepare = [&](const fs::path& folder, Words& /*dependencies*/) {
        create_file(folder / file, text, Durability::none);
        return Words(command);
    };
    Compiled compiled = compile(compilation, executor, workspace_, cache_);
    return made_.emplace(line + headers, std::move(compiled)).first->second;
}

Words PrecompiledHeaders::flags_to_use(const Compiled& header) {
    return {"-include", header.output / precompiled_name};
}

}  // namespace host
