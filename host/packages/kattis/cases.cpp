// The cases under data/, and the arguments that each gives to the programs.
#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "packages/kattis/kattis.hpp"
#include "packages/shared/programs.hpp"

namespace host::packages {
namespace {

bool is_called(const fs::path& program, std::string_view name) {
    return program.filename() == name || program.stem() == name;
}

/// The legacy format's way to give flags to one validator: {name: NAME, flags: FLAGS}.
bool names_one_validator(const Setting& setting) {
    if (!setting.is_map() || !setting["name"].is_text()) return false;
    setting.refuse_other_keys({"flags", "name"});
    return true;
}

const Setting& output_arguments(const KattisPackage& package, const DataNode& node) {
    const Setting& setting = node.inherited({"output_validator_args", "output_validator_flags"});
    if (!names_one_validator(setting)) return setting;
    const std::string& name = setting["name"].text();
    const auto& own = package.output_validator();
    if (own ? !is_called(std::get<Source>(own->program).path, name)
            : !name.starts_with("default")) {
        setting["name"].fail(format("the package uses no output validator called '{}'", name));
    }
    return setting["flags"];
}

void apply_flags(Comparison& comparison, const Setting& setting) {
    const Words flags = setting.words();
    for (std::size_t i = 0; i < flags.size(); ++i) {
        const std::string& flag = flags[i];
        if (flag == "case_sensitive") {
            comparison.ignores_case = false;
        } else if (flag == "space_change_sensitive") {
            comparison.unit = Comparison::Unit::tokens_and_spaces;
        } else if (is_one_of(flag, {"float_tolerance", "float_absolute_tolerance",
                                    "float_relative_tolerance"})) {
            const auto amount = ++i < flags.size() ? parse_number(flags[i]) : std::nullopt;
            if (!amount || *amount < 0) setting.fail(flag + " needs a number, 0 or more");
            Tolerance tolerance = comparison.tolerance.value_or(Tolerance{});
            if (flag != "float_relative_tolerance") tolerance.absolute = *amount;
            if (flag != "float_absolute_tolerance") tolerance.relative = *amount;
            comparison.tolerance = tolerance;
        } else {
            setting.fail(format("the default output validator has no flag '{}'", flag));
        }
    }
}

/// For each input validator in turn.
std::vector<Words> input_arguments(const std::vector<Validator>& validators, const DataNode& node) {
    const Setting& setting = node.inherited({"input_validator_args", "input_validator_flags"});
    std::vector arguments(validators.size(), setting.is_map() ? Words() : setting.words());
    const auto give = [&](const std::string& name, const Setting& words) {
        bool is_found = false;
        for (std::size_t i = 0; i < validators.size(); ++i) {
            if (!is_called(validators[i].name, name)) continue;
            arguments[i] = words.words();
            is_found = true;
        }
        if (!is_found) setting.fail(format("there is no input validator called '{}'", name));
    };
    if (names_one_validator(setting)) {
        give(setting["name"].text(), setting["flags"]);
    } else if (setting.is_map()) {
        for (const Setting& entry : setting.entries()) give(entry.key(), entry);
    }
    return arguments;
}

CaseRules kattis_rules(const KattisPackage& package, const DataNode& node) {
    CaseRules rules;
    const Setting& common = package.settings["validator_flags"];
    const Setting& own = output_arguments(package, node);
    if (package.output_validator()) {
        rules.checker_arguments = common.words() + own.words();
    } else {
        rules.comparison = Comparison{.ignores_case = true};
        apply_flags(*rules.comparison, common);
        apply_flags(*rules.comparison, own);
    }
    rules.solution_arguments = node.inherited({"args"}).words();
    for (const Words& words : input_arguments(package.problem.generation.validators, node)) {
        rules.validator_arguments.push_back(words + rules.solution_arguments);
    }
    return rules;
}

class DataReader {
public:
    explicit DataReader(KattisPackage& package) : package_(package), problem_(package.problem) {}

    std::unique_ptr<DataNode> read() {
        package_.has_legacy_grading = package_.is_legacy;
        auto data = open_folder("", nullptr);
        auto secret = open_folder("secret", data.get());
        const CaseRules usual = kattis_rules(package_, *secret);
        if (usual.comparison) problem_.judging.comparison = *usual.comparison;
        package_.rules.emplace(problem_.judging, usual);

        add_folder(*data, open_folder("sample", data.get()));
        const std::size_t samples = problem_.tests.cases.size();
        add_folder(*data, std::move(secret));
        note_what_is_missing(samples);
        note_what_is_outside();
        return data;
    }

private:
    /// What a folder has under one name, less the extension.
    struct Found {
        bool is_folder = false;
        bool is_case = false;
    };

    std::unique_ptr<DataNode> open_folder(const std::string& name, const DataNode* parent) {
        auto node = std::make_unique<DataNode>(DataNode{.name = name, .parent = parent});
        fs::path file = data_ / name / "test_group.yaml";
        if (!is_file(file)) file.replace_filename("testdata.yaml");
        if (!is_folder(data_ / name)) return node;
        node->has_settings_file = is_file(file);
        node->settings = Setting::load(file, package_.constants);
        node->settings.refuse_other_keys(
            {"accept_score", "args", "full_feedback", "grader_flags", "grading",
             "input_validator_args", "input_validator_flags", "max_score", "on_reject",
             "output_validator_args", "output_validator_flags", "range", "reject_score",
             "require_pass", "score_aggregation", "scoring"});
        if (node->settings.any_of({"accept_score", "grader_flags", "grading", "on_reject", "range",
                                   "reject_score"})) {
            package_.has_legacy_grading = true;
        }
        return node;
    }

    void add_folder(DataNode& parent, std::unique_ptr<DataNode> node) {
        for (const auto& [name, found] : list(*node)) {
            if (found.is_case) add_case(*node, name);
            if (found.is_folder) add_folder(*node, open_folder(name, node.get()));
        }
        if (!node->children.empty()) return parent.children.push_back(std::move(node));
        // Without its points, a solution could seem to have the full score.
        const bool is_group =
            node->has_settings_file || (package_.is_legacy && parent.name == "secret");
        if (package_.scoring.gives_points && is_group && node->name.starts_with("secret")) {
            throw Error("{}: this group has no cases", (data_ / node->name).native());
        }
    }

    std::map<std::string, Found> list(const DataNode& folder) {
        constexpr std::size_t most_entries = 1'000'000;
        const fs::path path = data_ / folder.name;
        std::map<std::string, Found> found;
        if (!is_folder(path)) return found;
        for (const DataNode* above = folder.parent; above; above = above->parent) {
            if (fs::equivalent(data_ / above->name, path)) {
                throw Error("{} is a link to a folder that it is in", path.native());
            }
        }
        for (const fs::path& entry : package_.entries(path)) {
            if (++entries_ > most_entries) {
                throw Error("{} has more than {} files", data_.native(), with_commas(most_entries));
            }
            const std::string extension = entry.extension();
            const std::string name = folder.name + '/' + entry.filename().native();
            if (is_folder(entry)) {
                if (extension != ".files") found[name].is_folder = true;
            } else if (is_one_of(extension, {".in", ".ans"})) {
                found[name.substr(0, name.size() - extension.size())].is_case = true;
            } else if (extension.empty() && fs::is_symlink(entry) && !is_file(entry)) {
                found[name].is_case = true;  // it may have led to a folder of cases
            }
        }
        return found;
    }

    void add_case(DataNode& folder, const std::string& name) {
        auto node = std::make_unique<DataNode>(
            DataNode{.name = name, .case_index = problem_.tests.cases.size(), .parent = &folder});
        const std::string stem = data_ / name;
        node->settings = Setting::load(stem + ".yaml", package_.constants);
        node->settings.refuse_other_keys({"args", "full_feedback", "input_validator_args",
                                          "input_validator_flags", "output_validator_args",
                                          "output_validator_flags"});
        CaseRules rules = kattis_rules(package_, *node);
        if (is_folder(stem + ".files")) rules.extra_files = stem + ".files";
        problem_.tests.cases.push_back({.name = name,
                                        .data = files_of(name),
                                        .rules = package_.rules.value().index_of(std::move(rules)),
                                        .is_sample = name.starts_with("sample/")});
        folder.children.push_back(std::move(node));
    }

    decltype(Case::data) files_of(const std::string& name) {
        const std::string stem = data_ / name;
        for (const char* const extension : {".in", ".ans", ""}) {
            const fs::path file = stem + extension;
            if (fs::is_symlink(file) && !is_file(file) && !is_folder(file)) {
                return CaseFault{format("data/{}{} is a link to nothing", name, extension)};
            }
        }
        if (!is_file(stem + ".in")) return CaseFault{format("there is no data/{}.in", name)};
        if (is_file(stem + ".ans")) return CaseFiles{stem + ".in", {stem + ".ans"}};
        if (!problem_.judging.interactor) unanswered_.push_back(name);
        return CaseFiles{stem + ".in", {}};
    }

    void note_what_is_missing(std::size_t samples) {
        if (!unanswered_.empty()) {
            const std::size_t others = unanswered_.size() - 1;
            add_note(problem_, "there is no .ans file for data/{}.in{}", unanswered_[0],
                     others == 0 ? "" : " and " + count_of(others, "other input"));
        }
        if (problem_.tests.cases.size() > samples) return;
        if (is_file(problem_.path / "generators/generators.yaml")) {
            add_note(problem_,
                     "data/secret has no cases; make them first with BAPCtools' `bt generate`");
        } else if (samples > 0) {
            add_note(problem_, "data/secret has no cases");
        } else {
            throw Error("{} has no cases in data/sample or data/secret", problem_.path.native());
        }
    }

    void note_what_is_outside() {
        for (const fs::path& entry : entries_of(data_)) {
            const std::string name = entry.filename();
            const bool is_known = is_one_of(name, {"sample", "secret", "bad", "valid_output"}) ||
                                  name.starts_with("invalid_");
            if (!is_known && (is_folder(entry) || entry.extension() == ".in")) {
                add_note(problem_, "data/{} is not judged, as it is outside sample/ and secret/",
                         name);
            }
        }
    }

    KattisPackage& package_;
    Problem& problem_;
    fs::path data_ = problem_.path / "data";
    Words unanswered_;
    std::size_t entries_ = 0;
};

}  // namespace

std::unique_ptr<DataNode> read_kattis_cases(KattisPackage& package) {
    return DataReader(package).read();
}

}  // namespace host::packages
