// A Polygon testset: its cases, and the groups that score them.
#include <set>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/text/text.hpp"
#include "packages/polygon/polygon.hpp"
#include "packages/shared/files.hpp"
#include "packages/shared/programs.hpp"

namespace host::packages {
namespace {

/// Splits at spaces outside double quotes, as Polygon does: the words are a generator's seed.
Words split_command(std::string_view command) {
    Words words;
    bool is_quoted = false;
    bool is_in_word = false;
    for (const char c : command) {
        if (is_space(c) && !is_quoted) {
            is_in_word = false;
            continue;
        }
        if (!std::exchange(is_in_word, true)) words.emplace_back();
        if (c == '"') {
            is_quoted = !is_quoted;
        } else {
            words.back() += c;
        }
    }
    return words;
}

class TestsetReader {
public:
    TestsetReader(Problem& problem, const XmlFile& xml, Element testset,
                  const std::vector<Source>& executables)
        : problem_(problem), xml_(xml), testset_(testset), executables_(executables) {}

    void read() {
        list_tests();
        read_points();
        scoring_.groups.push_back(
            {.name = problem_.id, .stops_at_failure = !scoring_.gives_points});
        if (scoring_.gives_points) scoring_.groups[0].max_score = 0;
        RuleTable rules(problem_.judging, rules_for("", 0));
        for (const Element test : tests_) add_test(test, rules);
        for (const auto& [name, index] : group_indexes_) read_dependencies(name, index);
        refuse_cycles();
        std::ranges::copy(stored_, std::back_inserter(problem_.tests.secret_files));
    }

private:
    void list_tests() {
        for (const Element test : testset_.child("tests").children("test")) tests_.push_back(test);
        if (tests_.empty()) xml_.fail(testset_, "it lists no tests");
        if (testset_.child("test-count") &&
            xml_.positive(testset_, "test-count") != static_cast<double>(tests_.size())) {
            xml_.fail(testset_.child("test-count"), format("there are {} listed", tests_.size()));
        }
        for (const Element group : testset_.child("groups").children("group")) {
            declared_[attribute_of(group, "name")] = group;
            if (!is_one_of(attribute_of(group, "points-policy"),
                           {"", "each-test", "complete-group"})) {
                xml_.fail(group, "points-policy: expected each-test or complete-group");
            }
        }
    }

    void read_points() {
        for (const Element test : tests_) {
            points_[attribute_of(test, "group")] += xml_.amount(test, "points");
        }
        for (const auto& [name, group] : declared_) {
            if (!points_.contains(name) && xml_.amount(group, "points") > 0) {
                xml_.fail(group, format("the group '{}' has points, but no tests", name));
            }
        }
        for (auto& [name, points] : points_) {
            const double stated = xml_.amount(declared_[name], "points");
            if (is_all_or_nothing(name) && stated > 0) points = stated;
            scoring_.gives_points |= points > 0;
        }
    }

    bool is_all_or_nothing(const std::string& group) {
        return attribute_of(declared_[group], "points-policy") == "complete-group";
    }

    void add_test(Element test, RuleTable& rules) {
        const std::size_t index = problem_.tests.cases.size();
        const std::string group = attribute_of(test, "group");
        const double worth =
            is_all_or_nothing(group) ? points_[group] : xml_.amount(test, "points");
        const fs::path input = numbered("input-path-pattern", index + 1);
        Case& added = problem_.tests.cases.emplace_back(
            Case{.name = input.lexically_relative(problem_.path),
                 .data = data_of(test, input, numbered("answer-path-pattern", index + 1)),
                 .rules = rules.index_of(rules_for(group, worth)),
                 .is_sample = test.attribute("sample").as_bool()});

        std::size_t owner = 0;
        if (scoring_.gives_points && !group.empty()) {
            owner = subtask_called(group);
            added.groups = {group};
        } else if (scoring_.gives_points) {
            scoring_.groups[0].max_score += worth;
        }
        scoring_.groups[owner].members.push_back({.index = index, .worth = worth});
    }

    [[nodiscard]] CaseRules rules_for(const std::string& group, double worth) const {
        Words arguments{"--testset", "tests"};
        if (!group.empty()) arguments = arguments + Words{"--group", group};
        return {
            .validator_arguments = std::vector(problem_.generation.validators.size(), arguments),
            .worth = worth};
    }

    std::size_t subtask_called(const std::string& name) {
        if (group_indexes_.contains(name)) return group_indexes_.at(name);
        const bool is_whole = is_all_or_nothing(name);
        const Group subtask{.name = name,
                            .score_rule = is_whole ? Group::ScoreRule::min : Group::ScoreRule::sum,
                            .stops_at_failure = is_whole,
                            .max_score = points_[name]};
        return group_indexes_[name] = add_subtask(scoring_, subtask);
    }

    /// The path that a pattern such as tests/%02d gives.
    fs::path numbered(const char* pattern_name, std::size_t number) const {
        const Element element = xml_.child(testset_, pattern_name);
        std::string pattern(trimmed(element.child_value()));
        for (std::size_t width = 0; width < 10; ++width) {
            const std::string field = width == 0 ? "%d" : format("%0{}d", width);
            if (const std::size_t at = pattern.find(field); at != std::string::npos) {
                pattern.replace(at, field.size(), format("{:0{}}", number, std::max(width, 1UL)));
                return xml_.resolve(element, pattern);
            }
        }
        xml_.fail(element, "expected a pattern such as tests/%02d");
    }

    decltype(Case::data) data_of(Element test, const fs::path& input, const fs::path& answer) {
        CaseToMake missing;
        for (const fs::path& file : {input, answer}) {
            const fs::path folder = file.parent_path();
            if (is_file(file)) stored_.insert(folder == problem_.path ? file : folder);
        }
        if (is_file(answer)) missing.answer = answer;
        if (is_file(input)) {
            if (is_file(answer)) return CaseFiles{input, {answer}};
            missing.input = input;
            return missing;
        }
        const Words command = split_command(attribute_of(test, "cmd"));
        if (command.empty()) {
            return CaseFault{format("there is no {}, and no command to make it",
                                    input.lexically_relative(problem_.path).native())};
        }
        missing.generator = generator_called(test, command[0]);
        missing.arguments.assign(command.begin() + 1, command.end());
        if (const std::string file = attribute_of(test, "from-file"); !file.empty()) {
            if (mentions(file, "/")) xml_.fail(test, "from-file has to be a plain file name");
            missing.written_as = {file, '0' + file, "00" + file};
        }
        return missing;
    }

    std::size_t generator_called(Element test, const std::string& name) {
        const auto [place, is_new] = generators_.try_emplace(name, generators_.size());
        if (is_new) {
            const auto found = std::ranges::find_if(executables_, [&](const Source& source) {
                return fs::path(source.path).stem() == name;
            });
            if (found == executables_.end()) {
                xml_.fail(test, format("cmd: there is no executable called '{}'", name));
            }
            problem_.tests.generators.emplace_back(*found);
        }
        return place->second;
    }

    void read_dependencies(const std::string& name, std::size_t index) {
        for (const Element dependency :
             declared_[name].child("dependencies").children("dependency")) {
            const std::string needed = attribute_of(dependency, "group");
            if (group_indexes_.contains(needed)) {
                scoring_.groups[index].dependencies.push_back(group_indexes_.at(needed));
            } else if (!declared_.contains(needed)) {
                xml_.fail(dependency, format("there is no group '{}'", needed));
            }
        }
    }

    /// Takes away the groups that wait for no other. Any that are left wait for each other.
    void refuse_cycles() {
        const auto& groups = scoring_.groups;
        std::vector<std::size_t> waits_for(groups.size());
        std::vector<std::vector<std::size_t>> dependents(groups.size());
        std::vector<std::size_t> ready;
        for (std::size_t i = 0; i < groups.size(); ++i) {
            waits_for[i] = groups[i].dependencies.size();
            if (waits_for[i] == 0) ready.push_back(i);
            for (const std::size_t needed : groups[i].dependencies) dependents[needed].push_back(i);
        }
        for (std::size_t next = 0; next < ready.size(); ++next) {
            for (const std::size_t dependent : dependents[ready[next]]) {
                if (--waits_for[dependent] == 0) ready.push_back(dependent);
            }
        }
        if (ready.size() < groups.size()) {
            xml_.fail(testset_.child("groups"), "the dependencies form a cycle");
        }
    }

    Problem& problem_;
    Scoring& scoring_ = problem_.tests.scoring;
    const XmlFile& xml_;
    Element testset_;
    const std::vector<Source>& executables_;
    std::vector<Element> tests_;
    std::set<fs::path> stored_;
    std::map<std::string, std::size_t> generators_;

    // By the name of a group.
    std::map<std::string, Element> declared_;
    std::map<std::string, double> points_;
    std::map<std::string, std::size_t> group_indexes_;
};

}  // namespace

void read_polygon_tests(Problem& problem, const XmlFile& xml, Element testset,
                        const std::vector<Source>& executables) {
    TestsetReader(problem, xml, testset, executables).read();
}

}  // namespace host::packages
