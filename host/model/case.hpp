#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "base/boxed.hpp"
#include "base/files/file_path.hpp"
#include "base/types.hpp"
#include "model/schedule.hpp"

namespace host {

struct CaseText {
    std::string input;
    std::optional<std::string> answer{};
    std::size_t rules = 0;  ///< an index into Judging::case_rules
};

/// Paths alone, so that there can be any number of cases.
struct CaseFiles {
    FilePath input;                 ///< empty for an answer that was found without one
    std::vector<FilePath> answers;  ///< if there are several, they have to agree
};

/// Stands for files that seem to hold cases but cannot be used, so that they are not passed over.
struct CaseFault {
    std::string message;
};

/// A case that a package or a plan leaves to be made. A missing answer comes from the problem's
/// reference.
struct CaseToMake {
    std::string input{};   ///< its path, if it is stored
    std::string answer{};  ///< likewise

    // These make an input that is not stored.
    std::size_t generator = 0;  ///< an index into TestData::generators
    Words arguments{};
    Words written_as{};  ///< the names that its file may have, if it does not print the input
    std::optional<GeneratorCall> origin{};  ///< a plan's, in place of those three
};

struct Case {
    std::string name;
    std::variant<CaseFiles, CaseText, CaseFault, Boxed<CaseToMake>> data;
    Words groups{};           ///< those that it counts toward
    std::uint32_t rules = 0;  ///< an index into Judging::case_rules
    bool is_sample = false;
    std::uint64_t size = 0;  ///< if a plan generates it

    /// Null unless it has yet to be made.
    [[nodiscard]] const CaseToMake* recipe() const {
        const auto* const boxed = std::get_if<Boxed<CaseToMake>>(&data);
        return boxed ? &**boxed : nullptr;
    }
    [[nodiscard]] bool is_unmade() const { return recipe() != nullptr; }
    [[nodiscard]] bool needs_an_answer_made() const {
        return is_unmade() && recipe()->answer.empty();
    }
};

/// Cases that nothing changes. Copies share them, since there may be a hundred thousand.
class CaseList {
public:
    CaseList(std::vector<Case> cases = {})
        : cases_(std::make_shared<const std::vector<Case>>(std::move(cases))) {}

    [[nodiscard]] auto begin() const { return cases_->begin(); }
    [[nodiscard]] auto end() const { return cases_->end(); }
    [[nodiscard]] std::size_t size() const { return cases_->size(); }
    [[nodiscard]] bool empty() const { return cases_->empty(); }
    const Case& operator[](std::size_t index) const { return (*cases_)[index]; }

private:
    std::shared_ptr<const std::vector<Case>> cases_;
};

/// Calls `visit` with the path of each file of each stored case, and the case's name.
void for_each_case_file(const auto& cases, const auto& visit) {
    for (const Case& stored : cases) {
        if (const auto* const recipe = stored.recipe()) {
            for (const auto& file : {recipe->input, recipe->answer}) {
                if (!file.empty()) visit(file, stored.name);
            }
        }
        const auto* const files = std::get_if<CaseFiles>(&stored.data);
        if (!files) continue;
        if (!files->input.empty()) visit(files->input.str(), stored.name);
        for (const auto& answer : files->answers) visit(answer.str(), stored.name);
    }
}

struct GroupPoints {
    std::string name;
    double points = 0;
    std::string problem{};  ///< if the run has several
};

}  // namespace host
