#include "generate/outside_generator.hpp"

#include <algorithm>
#include <cstring>

#include "base/files/layout.hpp"
#include "model/leaning.hpp"
#include "toolchain/commands.hpp"

namespace host {
namespace {

constexpr auto draws_file = "draws";

std::string encode_for_python(const request::Generate& request) {
    std::string bytes;
    const auto put = [&](auto number) { wire::put(bytes, static_cast<std::int64_t>(number)); };
    const Leaning leaning = choose_leaning(request.origin);
    put(request.records_draws);
    put(request.origin.seed);
    put(request.script ? most_draws_after(*request.script) : 0);
    put(leaning.reach);
    put(Leaning::most_items);
    put(Leaning::draws_for_each);
    put(leaning.styles.size());
    for (const DrawStyle& style : leaning.styles) {
        put(style.anchors.size());
        std::ranges::for_each(style.anchors, put);
        put(style.least_offset);
        put(style.most_offset);
    }
    if (request.script) std::ranges::for_each(*request.script, put);
    return bytes;
}

DrawRecord decode_from_python(std::string_view bytes) {
    const std::size_t count = bytes.size() / sizeof(std::uint64_t) / 2;
    wire::Decoder decoder(bytes);
    DrawRecord record{Draws(count), Draws(count)};
    for (Draws* const column : {&record.values, &record.maxima}) {
        std::ranges::generate(*column, [&] { return decoder.take<std::uint64_t>(); });
    }
    return record;
}

}  // namespace

bool has_draws(const Built& generator) {
    const auto* const command = std::get_if<CommandLine>(&generator);
    return command ? find_python_script(command->words).has_value() : is_plugin(generator);
}

Replied<Generated> run_outside_generator(Executor& executor, CommandLine generator,
                                         const Limits& limits, const request::Generate& request) {
    Words& words = generator.words;
    words = substitute(words, {{"{seed}", {std::to_string(request.origin.seed)}},
                               {"{size}", {std::to_string(request.origin.size)}}});
    const auto script = find_python_script(words);
    if (script) {
        static const fs::path recorder = find_layout().draws_script;
        words.insert(words.begin() + static_cast<std::ptrdiff_t>(*script), recorder);
        generator.warm_words = *script + 2;
        generator.environment.emplace_back("PYTHONHASHSEED=0");  // a set of strings has an order
    }
    const Job job{.program = std::move(generator),
                  .limits = limits,
                  .trust = Trust::helper,
                  .collected_files = script && request.records_draws ? Words{draws_file} : Words()};
    Replied<Generated> replied{executor.run(job, script ? encode_for_python(request) : "", {})};
    replied.value = {std::move(replied.run.output),
                     decode_from_python(replied.run.files[draws_file])};
    return replied;
}

}  // namespace host
