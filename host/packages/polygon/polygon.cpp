// problem.xml, apart from its tests.
#include "packages/polygon/polygon.hpp"

#include <array>
#include <map>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/text/text.hpp"
#include "packages/shared/files.hpp"
#include "packages/shared/programs.hpp"

namespace host::packages {
namespace {

std::optional<Expectation> expected_by_tag(const std::string& tag) {
    Expectation expected{.source = "the tag " + tag};
    // A solution that runs out of memory often crashes before the limit is noticed.
    const Verdicts out_of_memory{Verdict::memory_limit, Verdict::runtime_error};
    const std::map<std::string, Verdicts> required{{"wrong-answer", {Verdict::wrong_answer}},
                                                   {"presentation-error", {Verdict::wrong_answer}},
                                                   {"time-limit-exceeded", {Verdict::time_limit}},
                                                   {"memory-limit-exceeded", out_of_memory},
                                                   {"time-limit-exceeded-or-memory-limit-exceeded",
                                                    with({Verdict::time_limit}, out_of_memory)},
                                                   {"rejected", failures()}};
    if (is_one_of(tag, {"main", "accepted"})) {
        expected.permitted = {Verdict::accepted};
    } else if (tag == "time-limit-exceeded-or-accepted") {
        expected.permitted = {Verdict::accepted, Verdict::time_limit};
    } else if (required.contains(tag)) {
        expected.required = required.at(tag);
    } else {
        return std::nullopt;
    }
    return expected;
}

/// By its name in our table; empty for a type that we do not know.
std::string language_of_type(std::string_view type) {
    // The first that the type starts with decides.
    constexpr auto languages =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"c.", "c"},
                                                                      {"cpp.", "c++"},
                                                                      {"delphi", "pascal"},
                                                                      {"go", "go"},
                                                                      {"java", "java"},
                                                                      {"kotlin", "kotlin"},
                                                                      {"pas.dpr", "pascal"},
                                                                      {"pas.fpc", "pascal"},
                                                                      {"python.2", "python2"},
                                                                      {"python.pypy2", "python2"},
                                                                      {"python.", "python"},
                                                                      {"rust", "rust"}});
    for (const auto& [start, language] : languages) {
        if (type.starts_with(start)) return std::string(language);
    }
    return "";
}

Words dialects_of_type(const std::string& type) {
    for (const std::string year : {"11", "14", "17", "20", "23"}) {
        if (mentions(type, "++" + year)) return {"c++" + year};
    }
    if (type.starts_with("c.gcc")) return {"c11"};
    if (type.starts_with("python.pypy3")) return {"pypy"};
    // Codeforces runs Free Pascal with -Mdelphi too.
    return language_of_type(type) == "pascal" ? Words{"delphi"} : Words();
}

class PolygonReader {
public:
    explicit PolygonReader(Problem& problem) : problem_(problem) {}

    void read() {
        const Element judging = xml_.child(root_, "judging");
        testset_ = main_testset(judging);
        read_names();
        read_judging(judging);
        for (const Element validator : assets_.child("validators").children("validator")) {
            add_validator(validator);
        }
        if (const Element validator = assets_.child("validator")) add_validator(validator);

        std::vector<Source> executables;
        for (const Element each :
             root_.child("files").child("executables").children("executable")) {
            if (each.child("source")) executables.push_back(jury_source(each));
        }
        read_polygon_tests(problem_, xml_, testset_, executables);
        read_checkers(judging);
        read_solutions();
        if (!problem_.reference &&
            std::ranges::any_of(problem_.tests.cases, &Case::needs_an_answer_made)) {
            xml_.fail(root_, "answers are missing, and there is no main solution to make them");
        }
        for (const Code& generator : problem_.tests.generators) {
            problem_.tests.secret_files.push_back(std::get<Source>(generator).path);
        }
    }

private:
    Element main_testset(Element judging) {
        const Element main = judging.find_child_by_attribute("testset", "name", "tests");
        if (!main) xml_.fail(judging, "it has no testset called 'tests'");
        for (const Element other : judging.children("testset")) {
            if (other == main) continue;
            add_note(problem_, "the testset '{}' is not judged", attribute_of(other, "name"));
        }
        return main;
    }

    void read_names() {
        problem_.id = root_.attribute("short-name").as_string(problem_.id.c_str());
        const Element names = root_.child("names");
        const Element english = names.find_child_by_attribute("name", "language", "english");
        problem_.about.title = attribute_of(english ? english : names.child("name"), "value");
        problem_.about.source = attribute_of(root_, "url");
    }

    void read_judging(Element judging) {
        if (xml_.amount(judging, "run-count") > 1) {
            xml_.fail(judging, "run-count: problems that run a solution twice are not supported");
        }
        const auto file_name = [&](const char* attribute, std::string_view stream) {
            const std::string name = attribute_of(judging, attribute);
            if (!is_plain_name(name)) {
                xml_.fail(judging, format("{} has to be a plain file name", attribute));
            }
            return name == stream ? "" : name;
        };
        problem_.solution_rules.io = {file_name("input-file", "stdin"),
                                      file_name("output-file", "stdout")};
        problem_.limits.stated = {
            xml_.positive(testset_, "time-limit") / 1000,
            static_cast<std::uint64_t>(xml_.positive(testset_, "memory-limit"))};
    }

    void add_validator(Element validator) {
        const Source source = jury_source(validator);
        problem_.generation.validators.push_back({fs::path(source.path).filename(), source});
    }

    void read_checkers(Element judging) {
        Points points = problem_.tests.scoring.gives_points ? Points::of_case : Points::fraction;
        if (judging.attribute("treat-points-from-checker-as-percent").as_bool()) {
            points = Points::percent;
        }
        if (const Element checker = assets_.child("checker")) {
            if (!is_one_of(attribute_of(checker, "type"), {"", "testlib"})) {
                xml_.fail(checker, "type: only testlib's checkers are supported");
            }
            problem_.judging.checker = Checker{jury_source(checker), Protocol::testlib, points};
        }
        if (const Element interactor = assets_.child("interactor")) {
            if (interactor.child("runs").child("run").next_sibling("run")) {
                xml_.fail(interactor, "problems that run a solution twice are not supported");
            }
            problem_.judging.interactor = {jury_source(interactor), Protocol::testlib, points};
        }
    }

    void read_solutions() {
        std::optional<Solution> main;
        for (const Element element : assets_.child("solutions").children("solution")) {
            const std::string tag = attribute_of(element, "tag");
            auto solution = read_solution(element, tag);
            if (solution && tag == "main" && !main) {
                main = std::move(solution);
            } else if (solution) {
                problem_.solutions.push_back(std::move(*solution));
            }
        }
        offer_graders();
        choose_reference(problem_);
        // Only the main solution's output is the answer, whatever its language.
        problem_.reference = main;
        if (main) problem_.solutions.insert(problem_.solutions.begin(), *main);
        keep_secret(problem_, {"solutions"});
    }

    std::optional<Solution> read_solution(Element element, const std::string& tag) {
        Source source = plain_source(element);
        std::string name = fs::path(source.path).lexically_relative(problem_.path / "solutions");
        if (name.starts_with("../")) {
            name.erase(0, 3);
            problem_.tests.secret_files.push_back(source.path);
        }
        if (tag == "do-not-run") {
            add_note(problem_, "{} is passed over, as it is tagged {}", name, tag);
            return std::nullopt;
        }
        Overlay grader = grader_for(attribute_of(element.child("source"), "type"));
        if (!grader.files.empty()) source.overlays.push_back(std::move(grader));
        Solution solution{.name = name, .program = source, .claims = {.is_in_package = true}};
        solution.claims.is_right = is_one_of(tag, {"main", "accepted"});
        if (auto expected = declare(solution, tag)) {
            solution.claims.expectations.push_back(std::move(*expected));
        }
        for (const Element extra : element.child("extra-tags").children("extra-tag")) {
            read_extra_tag(solution, extra);
        }
        return solution;
    }

    /// Nothing, and a note, for a tag that declares no result.
    std::optional<Expectation> declare(Solution& solution, const std::string& tag) {
        auto expected = expected_by_tag(tag);
        if (!expected) {
            add_note(problem_, "the tag '{}' of {} declares no result", tag, solution.name);
        }
        solution.claims.is_too_slow |= tag == "time-limit-exceeded";
        return expected;
    }

    /// An extra tag is about one group or testset. There, it replaces what the solution's tag
    /// permits.
    void read_extra_tag(Solution& solution, Element extra) {
        if (!is_one_of(attribute_of(extra, "testset"), {"", "tests"})) return;
        const std::string group = attribute_of(extra, "group");
        std::vector<std::size_t> inside;
        std::vector<std::size_t> outside;
        for (const Element test : testset_.child("tests").children("test")) {
            const std::size_t index = inside.size() + outside.size();
            (group.empty() || attribute_of(test, "group") == group ? inside : outside)
                .push_back(index);
        }
        if (inside.empty()) {
            return add_note(problem_, "{} has a tag for the group '{}', which has no tests",
                            solution.name, group);
        }
        for (Expectation& earlier : solution.claims.expectations) {
            if (earlier.permitted.empty()) continue;
            if (!earlier.cases) earlier.cases = outside;
            std::erase_if(*earlier.cases,
                          [&](std::size_t i) { return std::ranges::binary_search(inside, i); });
        }
        const std::string tag = attribute_of(extra, "tag");
        solution.claims.is_right &= tag == "accepted";
        auto expected = declare(solution, tag);
        if (!expected) return;
        if (!group.empty()) expected->source += " of group " + group;
        expected->cases = std::move(inside);
        expected->runs_every_case = !expected->permitted.empty();
        solution.claims.expectations.push_back(std::move(*expected));
    }

    [[nodiscard]] Source plain_source(Element owner) const {
        const Element element = xml_.child(owner, "source");
        Source source = source_at(xml_.resolve(element, attribute_of(element, "path")));
        const std::string type = attribute_of(element, "type");
        const std::string language = language_of_type(type);
        if (!language.empty() && language != language_of_file(source.path)) {
            source.language = language;
        }
        source.dialects = dialects_of_type(type);
        return source;
    }

    [[nodiscard]] NamedFile resource(Element file) const {
        const fs::path path = xml_.resolve(file, attribute_of(file, "path"));
        return {path.filename(), path};
    }

    static bool is_for_solutions(Element file) {
        return !file.child("assets").find_child_by_attribute("asset", "name", "solution").empty();
    }

    /// With the resources, such as testlib.h, that it may include or read.
    [[nodiscard]] Source jury_source(Element owner) const {
        Source source = plain_source(owner);
        source.runs_among_its_files = true;
        Overlay overlay;
        for (const Element file : resources_.children("file")) {
            const NamedFile named = resource(file);
            const fs::path path = named.path;
            const bool is_for_statement =
                is_one_of(path.extension().native(), {".ftl", ".sty", ".tex"});
            const bool is_grader = is_for_solutions(file) && !language_of_file(path).empty();
            if (is_file(path) && !is_for_statement && !is_grader && !is_linked_in(path)) {
                overlay.files.push_back(named);
            }
        }
        if (!overlay.files.empty()) source.overlays.push_back(std::move(overlay));
        return source;
    }

    /// The files that are built with a solution of that type, such as cpp.g++17.
    [[nodiscard]] Overlay grader_for(const std::string& type) const {
        Overlay overlay;
        for (const Element file : resources_.children("file")) {
            const std::string types =
                file.attribute("for-types").as_string(file.attribute("for-type").as_string("*"));
            if (!is_for_solutions(file) ||
                !matches('{' + replace_all(types, ";", ",") + '}', type)) {
                continue;
            }
            const NamedFile& named = overlay.files.emplace_back(resource(file));
            if (to_lower(named.name).starts_with("grader.") &&
                !language_of_file(named.path).empty()) {
                overlay.entry = named.name;
            }
        }
        return overlay;
    }

    /// A user's solution has no Polygon type, so each language gets the grader of a usual one.
    void offer_graders() {
        const std::map<std::string, std::string> types{{"c", "c.gcc"},
                                                       {"c++", "cpp.g++17"},
                                                       {"java", "java11"},
                                                       {"pascal", "pas.fpc"},
                                                       {"python", "python.3"}};
        for (const auto& [language, type] : types) {
            Overlay grader = grader_for(type);
            grader.language = language;
            if (!grader.files.empty()) problem_.solution_rules.overlays.push_back(grader);
        }
    }

    Problem& problem_;
    XmlFile xml_{problem_.path / "problem.xml"};
    Element root_ = xml_.root();
    Element testset_;
    Element assets_ = root_.child("assets");
    Element resources_ = root_.child("files").child("resources");
};

}  // namespace

void read_polygon(Problem& problem) { PolygonReader(problem).read(); }

}  // namespace host::packages
