#include "judge/read_case.hpp"

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "judge/checkers/compare.hpp"
#include "toolchain/source_folder.hpp"

namespace host {
namespace {

std::string read_case_file(const std::string& path, bool raw) {
    std::string bytes = read_file(path);
    if (!raw && (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))) {
        throw Error("{} is UTF-16; save it as UTF-8", path);
    }
    return as_input(std::move(bytes), raw);
}

}  // namespace

CaseText read_case(const Case& stored, bool raw_input) {
    if (const auto* const embedded = std::get_if<CaseText>(&stored.data)) return *embedded;
    if (const auto* const fault = std::get_if<CaseFault>(&stored.data)) {
        throw Error("{}", fault->message);
    }
    if (stored.is_unmade()) throw Error("{} has yet to be generated", stored.name);
    const auto& [input, answers] = std::get<CaseFiles>(stored.data);
    if (input.empty()) throw Error("{} is an answer with no input beside it", stored.name);
    CaseText text{read_case_file(input.str(), raw_input), std::nullopt, stored.rules};
    for (const auto& path : answers) {
        auto answer = read_case_file(path.str(), false);
        if (!raw_input && answer.find('\0') != std::string::npos) {
            throw Error("{} is not text; save it as UTF-8", path.str());
        }
        if (text.answer && find_difference(*text.answer, answer) &&
            find_difference(answer, *text.answer)) {
            throw Error("it has two answers that differ, {} and {}; remove the wrong one",
                        answers[0].name(), path.name());
        }
        if (!text.answer) text.answer = std::move(answer);
    }
    return text;
}

std::map<std::string, std::string> read_extra_files(const CaseRules& rules) {
    std::map<std::string, std::string> files;
    if (rules.extra_files.empty()) return files;
    for (const auto& file : files_under(rules.extra_files)) {
        files.emplace(file.lexically_relative(rules.extra_files), read_file(file));
    }
    return files;
}

std::vector<NamedText> named(const std::map<std::string, std::string>& files) {
    std::vector<NamedText> texts;
    texts.reserve(files.size());
    for (const auto& [name, text] : files) texts.push_back({name, text});
    return texts;
}

}  // namespace host
